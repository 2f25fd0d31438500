// Prints a catalogue in which every letter of every message has an accent, to stand in for the
// language that is named. The English of Python's messages comes on standard input.
import { readFileSync } from "node:fs";
import { catalogueScript, tokensIn } from "../messages/catalogues.mjs";
import { entryOf, readLanguages } from "../messages/languages.mjs";
import { changed, Sources } from "../messages/sources.mjs";

const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";

function accented(text) {
  return text.replace(/<\/?\w+>|[a-z]/gi, (found) => {
    const letter = ACCENTED[found.toLowerCase().charCodeAt(0) - 97];
    return found.length > 1 ? found : found < "a" ? letter.toUpperCase() : letter;
  });
}

function translated(english) {
  const { msgid } = entryOf(english);
  const contents = tokensIn(msgid).filter(({ type }) => type === "content");
  const change = ({ ctx: { offset, text } }) => [offset, offset + text.length, accented(text)];
  return changed(msgid, contents.map(change));
}

const code = process.argv[2];
const [page, python] = [[...new Sources().messages.values()], JSON.parse(readFileSync(0, "utf8"))];
const all = [...page.map(({ english }) => english), ...python];
const entries = new Map(all.map((each) => [each, { msgstr: [translated(each)] }]));
const terms = JSON.parse(JSON.stringify(readLanguages()[0].glossary.terms), (_, value) =>
  typeof value === "string" ? accented(value) : value,
);
const glossary = { locale: code, terms, rewrites: [] };
// The messages have English plurals.
console.log(await catalogueScript({ code: "en", glossary, entries }, page, python));
