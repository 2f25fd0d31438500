import { useState } from "preact/hooks";
import { t } from "../../locales";
import { canLoad } from "../../locales/catalogue";
import { browserLanguage, changeLanguage, chosenLanguage, LANGUAGES } from "../../locales/language";

/** Each language goes by its own name, so that it can be found from any other. */
export function LanguageField() {
  const [isRefused, setRefused] = useState(false);
  const choose = async (field: HTMLSelectElement) => {
    const code = field.value || null;
    if (await canLoad(code ?? browserLanguage())) return changeLanguage(code);
    field.value = chosenLanguage() ?? "";
    setRefused(true);
  };
  return (
    <>
      <label class="field language">
        <span>
          <svg class="globe" viewBox="0 0 20 20" aria-hidden="true">
            <circle cx="10" cy="10" r="8" />
            <path d="M2 10h16M10 2q-7 8 0 16 7-8 0-16" />
          </svg>
          {t("Language")}
        </span>
        <select name="language" onChange={(event) => choose(event.currentTarget)}>
          <option value="">{t("[language] The browser's own")}</option>
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <option
              key={code}
              value={code}
              lang={code}
              translate={false}
              selected={code === chosenLanguage()}
            >
              {name}
            </option>
          ))}
        </select>
      </label>
      {isRefused && (
        <p class="warning" role="alert">
          {t("That language could not be downloaded. Connect, and try again.")}
        </p>
      )}
    </>
  );
}
