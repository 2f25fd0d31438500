/** Looks features up in MDN's browser-compat-data, by paths such as "css.selectors.has". */
import data from "@mdn/browser-compat-data" with { type: "json" };
import { OLDEST } from "../browsers.mjs";

// Phones have the same version numbers, and not always the same features.
const BROWSERS = {
  ...OLDEST,
  chrome_android: OLDEST.chrome,
  firefox_android: OLDEST.firefox,
  safari_ios: OLDEST.safari,
};

export const entryOf = (path) => path.split(".").reduce((entry, key) => entry?.[key], data);

const isAtMost = (one, other) =>
  one.replace("≤", "").localeCompare(other, "en", { numeric: true }) <= 0;

/**
 * Returns the browsers that lack a feature, each with the version that it needs. `prefixes` are the
 * vendor prefixes that the source also uses.
 */
export function lacking(path, prefixes = []) {
  const support = entryOf(path)?.__compat?.support ?? {};
  return Object.entries(BROWSERS).flatMap(([browser, oldest]) => {
    if (!support[browser]) return [];
    const versions = [support[browser]]
      .flat()
      .filter((each) => !each.flags && !each.alternative_name)
      .filter((each) => !each.prefix || prefixes.includes(each.prefix));
    const isThere = ({ version_added: added, version_removed: removed }) =>
      added && isAtMost(added, oldest) && !(removed && isAtMost(removed, oldest));
    return versions.some(isThere) ? [] : [`${browser} ${versions[0]?.version_added || "never"}`];
  });
}
