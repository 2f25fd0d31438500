// Prints a catalogue in which every letter of every message has an accent, to stand in for the
// language that is named. The English of Python's messages comes on standard input.
import { readFileSync } from "node:fs";
import { parse } from "@messageformat/parser";
import { catalogueScript } from "../messages/catalogues.mjs";
import { entryOf, readLanguages } from "../messages/languages.mjs";
import { Sources } from "../messages/sources.mjs";

const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";

function accented(text) {
  return text.replace(/<\/?\w+>|[a-z]/gi, (found) => {
    const letter = ACCENTED[found.toLowerCase().charCodeAt(0) - 97];
    return found.length > 1 ? found : found < "a" ? letter.toUpperCase() : letter;
  });
}

function contentsOf(tokens) {
  return tokens.flatMap((token) =>
    token.type === "content"
      ? token
      : (token.cases ?? []).flatMap((each) => contentsOf(each.tokens)),
  );
}

function translated(english) {
  const { msgid } = entryOf(english);
  const put = (text, { ctx: { offset, text: own } }) =>
    text.slice(0, offset) + accented(own) + text.slice(offset + own.length);
  return contentsOf(parse(msgid)).reduceRight(put, msgid);
}

const code = process.argv[2];
const [page, python] = [[...new Sources().numbers.keys()], JSON.parse(readFileSync(0, "utf8"))];
const entries = new Map([...page, ...python].map((each) => [each, { msgstr: [translated(each)] }]));
const terms = JSON.parse(JSON.stringify(readLanguages()[0].glossary.terms), (_, value) =>
  typeof value === "string" ? accented(value) : value,
);
const glossary = { locale: code, terms, rewrites: [] };
// The messages have English plurals.
console.log(await catalogueScript({ code: "en", glossary, entries }, page, python));
