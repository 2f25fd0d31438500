/** Says what is wrong with a message, a translation or a glossary. */
import { parse } from "@messageformat/parser";
import { compilerFor, FORMATS, GLOSSARY_FORMATS } from "./catalogues.mjs";
import { entryOf } from "./languages.mjs";

const STYLES = ["or", "commas", "sentences", "capital"];
const TAGS = /<\/?(\w+)>/g;
const PLAIN_TAGS = ["b", "i", "em", "strong", "kbd", "code", "small"];
// What `Voice.party` gives. English may need only some of them.
const PARTIES = ["you", "one", "withYou"];
// Python words its English without a glossary.
const PYTHON_FORMS = ["object"];

/** Lists each use of an argument, and the selects whose `other` it is in when they have a `You`. */
function usesIn(tokens, notYou = []) {
  return tokens.flatMap((token) => {
    if (!token.arg) return [];
    const keys = token.cases?.map(({ key }) => key) ?? [];
    const styles = (token.param?.[0]?.value ?? "").split(" ").filter(Boolean);
    const use = { name: token.arg, format: token.key ?? token.type, styles, keys, notYou };
    const inside = (token.cases ?? []).flatMap(({ key, tokens }) =>
      usesIn(tokens, keys.includes("You") && key !== "You" ? [...notYou, token.arg] : notYou),
    );
    return [use, ...inside];
  });
}

function read(text) {
  const uses = usesIn(parse(text, { strictPluralKeys: false }));
  const tags = [...text.matchAll(TAGS)].map(([, name]) => name);
  return { uses, names: new Set(uses.map(({ name }) => name)), tags: new Set(tags) };
}

function* differences(what, wanted, found) {
  for (const each of wanted) if (!found.has(each)) yield `lacks the ${what} ${each}`;
  for (const each of found) if (!wanted.has(each)) yield `has an unknown ${what}, ${each}`;
}

function* formatFaults(text, { code, glossary }) {
  try {
    compilerFor(code).compile(text);
  } catch (error) {
    yield `does not parse: ${error.message.split("\n")[0]}`;
    return true;
  }
  for (const { format, styles } of read(text).uses) {
    if (!FORMATS.includes(format)) continue;
    const terms = Object.values(glossary.terms[GLOSSARY_FORMATS[format]] ?? {});
    for (const style of styles.filter((each) => !STYLES.includes(each)))
      if (!terms.some((term) => Object.hasOwn(Object(term), style)))
        yield `asks for the form "${style}", which no ${format} in the glossary has`;
  }
}

/** `call` is one place where the source uses a message. */
export function* sourceFaults({ english, file, names, isRich }, language) {
  const { msgid } = entryOf(english);
  if (yield* formatFaults(msgid, language)) return;
  const { uses, names: needed, tags } = read(msgid);
  if (!names) return yield "must be given its values by name, written out in the call";
  const wrappers = [...tags].filter((each) => !PLAIN_TAGS.includes(each) || names.includes(each));
  yield* differences("value", new Set([...needed, ...wrappers]), new Set(names));
  if (tags.size && !isRich) yield "has markup, which only `rich` takes";
  if (!file.endsWith(".py")) return;
  for (const { format, styles } of uses) {
    const isKnown = (style) =>
      format === "number" ? /^::\.0+$/.test(style) : [...STYLES, ...PYTHON_FORMS].includes(style);
    if (format === "selectordinal" || !styles.every(isKnown))
      yield `formats a ${format} in a way that Python does not`;
  }
}

export function* translationFaults(english, text, language) {
  if (yield* formatFaults(text, language)) return;
  const [source, translation] = [read(entryOf(english).msgid), read(text)];
  yield* differences("argument", source.names, translation.names);
  yield* differences("tag", source.tags, translation.tags);
  for (const { name, format, keys, notYou } of translation.uses) {
    const inEnglish = source.uses.filter((each) => each.name === name);
    const wordedBy = inEnglish.map((each) => each.format).filter((each) => FORMATS.includes(each));
    // Without its format, a colour would show in English, and a name would be translated.
    const isBare = format === "argument" && !inEnglish.some((each) => each.format === format);
    const isOther = FORMATS.includes(format) && wordedBy.length && !wordedBy.includes(format);
    const isName = format === "name" && notYou.includes(name);
    if (wordedBy.length && (isBare || isOther) && !isName)
      yield `must write ${name} as {${name}, ${wordedBy[0]}}`;
    // A case's name is data, so one that has been translated would never be chosen.
    const cases = inEnglish.flatMap((each) => each.keys);
    if (format === "select" && cases.length && !wordedBy.length)
      for (const key of keys.filter((each) => !cases.includes(each) && !PARTIES.includes(each)))
        yield `has a case of ${name} that English has not, ${key}`;
  }
}

export function* glossaryFaults({ glossary }, english) {
  for (const [kind, wanted] of Object.entries(english.glossary.terms)) {
    const terms = glossary.terms?.[kind] ?? {};
    const [keys, wantedKeys] = [terms, wanted].map((each) => new Set(Object.keys(each)));
    yield* differences(kind, wantedKeys, keys);
    for (const [key, term] of Object.entries(terms))
      if (typeof (term.other ?? term) !== "string") yield `has no form "other" of ${key}`;
  }
}

/** Whether a message has nothing to translate, as "{card, colour}" has not. */
export function hasNoWords(text) {
  return parse(text).every(
    ({ type, value = "" }) => /^(argument|function|content)$/.test(type) && !value.trim(),
  );
}
