import { inWords, type Value, valuesWith } from "./options";
import type { OptionListing, ValueListing } from "./server.gen";

interface Props {
  option: OptionListing;
  value: Value;
  wordsOf?(value: ValueListing): string;
  onChange(value: Value): void;
}

export function OptionField({ option, value, wordsOf = inWords, onChange }: Props) {
  if (typeof value === "boolean") {
    return (
      <label class="field">
        <span>{option.meaning}</span>
        <input
          type="checkbox"
          class="switch"
          name={option.name}
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      </label>
    );
  }
  if (typeof value === "string") {
    return (
      <fieldset class="choices">
        <legend>{option.meaning}</legend>
        {option.values.map((each) => (
          <label key={each.value}>
            <input
              type="radio"
              name={option.name}
              value={String(each.value)}
              checked={each.value === value}
              onChange={() => onChange(each.value)}
            />
            {wordsOf(each)}
          </label>
        ))}
      </fieldset>
    );
  }
  return (
    <label class="field">
      <span>{option.meaning}</span>
      <select
        name={option.name}
        value={value}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {valuesWith(option, value).map((each) => (
          <option key={each.value} value={String(each.value)}>
            {wordsOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
