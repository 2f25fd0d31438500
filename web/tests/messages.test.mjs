import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogueScript } from "../messages/catalogues.mjs";
import { glossaryFaults, sourceFaults, translationFaults } from "../messages/faults.mjs";
import { readLanguages } from "../messages/languages.mjs";
import { markedParts, unmarked, verbatim } from "../src/locales/marks.ts";

const languages = Object.fromEntries(readLanguages().map((each) => [each.code, each]));

async function worded(code, message, values) {
  const script = await catalogueScript(
    { ...languages[code], entries: new Map() },
    [{ english: message }],
    [],
  );
  const { page, rewritten } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
  return unmarked(rewritten(String(page[0](values))));
}

test("numbers and lists follow the language", async () => {
  const message = "{n, number} {n, signed} {cells, label, or}";
  const values = { n: -12345.5, cells: ["A1", "B2", "C3"] };
  assert.equal(await worded("en", message, values), "−12,345.5 −12,345.5 A1, B2 or C3");
  assert.equal(await worded("de", message, values), "−12.345,5 −12.345,5 A1, B2 oder C3");
});

test("a word comes from the glossary, in the form asked for, or else stays as it is", async () => {
  const message = "{cards, colour, a capital}";
  const cards = ["orange", "red", "constructor"];
  assert.equal(await worded("en", message, { cards }), "An orange, a red and constructor");
  assert.equal(await worded("fr", "{cards, colour}", { cards: "green" }), "vert");
  const gems = ["red gem", "red", "white-rhombus"];
  assert.equal(
    await worded("fr", "{gems, gem, le commas}", { gems }),
    "la gemme rouge, la gemme rouge, le losange blanc",
  );
});

test("a Korean particle agrees with a word, a label or a number", async () => {
  const said = (x) => worded("ko", "{x, label}을(를) {x, label}(으)로", { x });
  const expected = ["빨강을 빨강으로", "보라를 보라로", "E4를 E4로", "3을 3으로", "L을 L로"];
  assert.deepEqual(await Promise.all(["빨강", "보라", "E4", "3", "L"].map(said)), expected);
});

test("a name cannot end its own marks, and a right-to-left one keeps them", () => {
  const text = `${verbatim("a\u2069b")} and ${verbatim("דנה")}`;
  assert.deepEqual(markedParts(text), ["", "ab", " and ", "\u2068דנה\u2069", ""]);
  assert.equal(unmarked(text), "ab and \u2068דנה\u2069");
});

test("a call must give exactly the values that its message has", () => {
  const faults = (english, names, more) => [
    ...sourceFaults({ english, names, file: "a.ts", ...more }, languages.en),
  ];
  assert.deepEqual(faults("{a} <b>{b}</b> <c>d</c>", ["a", "b", "c"], { isRich: true }), []);
  assert.deepEqual(faults("{a}", ["b"]), ["lacks the value a", "has an unknown value, b"]);
  assert.match(faults("Write '{a}'", ["a"]).join(), /unknown value/);
  assert.match(faults("{a, plural, one {x}}", ["a"]).join(), /does not parse/);
  assert.match(faults("{a, colour, a}", ["a"], { file: "a.py" }).join(), /Python does not/);
});

test("a translation must keep the arguments, their formats, the cases and the tags", () => {
  const english = "<b>{who, player}</b>: {kind, select, wave {{card, colour}} other {}}";
  const faults = (from, to) =>
    [...translationFaults(english, english.replace(from, to), languages.fr)].join();
  assert.equal(faults("{who, player}", "{who, select, You {Toi} other {{who, name}}}"), "");
  assert.match(faults("who", "qui"), /lacks the argument who,has an unknown argument, qui/);
  assert.match(faults("card, colour", "card"), /must write card as \{card, colour\}/);
  assert.match(faults("who, player", "who"), /must write who/);
  assert.match(faults("colour", "colour, vocative"), /form "vocative"/);
  assert.match(faults("wave", "onde"), /case of kind that English has not/);
  assert.match(faults(/<\/?b>/g, ""), /lacks the tag b/);
});

test("a glossary must have every term", () => {
  const glossary = structuredClone(languages.de.glossary);
  delete glossary.terms.colour.red;
  assert.deepEqual([...glossaryFaults({ glossary }, languages.en)], ["lacks the colour red"]);
});
