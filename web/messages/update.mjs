// Brings each language's messages.po in line with the source, and fails on any fault. Python's
// messages come on standard input, from scripts/write_messages.py. With --check it writes nothing.
import { readFileSync, writeFileSync } from "node:fs";
import { createItem, stringifyPo } from "pofile-ts";
import { keyOf } from "../src/locales/keys.mjs";
import { glossaryFaults, hasNoWords, sourceFaults, translationFaults } from "./faults.mjs";
import { entryOf, readLanguages } from "./languages.mjs";
import { Sources } from "./sources.mjs";

const isCheck = process.argv.includes("--check");
const fromPython = JSON.parse(readFileSync(0, "utf8"));
const calls = [...new Sources().calls(), ...fromPython];
const [english, ...others] = readLanguages();
const faults = [];

function report(place, subject, found) {
  for (const fault of found) faults.push(`${place}: ${subject} ${fault}.`);
}

function updated({ code, po, entries }, places) {
  const items = [...places].map(([message, uses]) => {
    const entry = entryOf(message);
    const kept = entries.get(message) ?? createItem();
    const text = kept.msgstr[0] || (hasNoWords(entry.msgid) ? entry.msgid : "");
    const references = [...new Set(uses.map(({ file }) => file))];
    return { ...kept, ...entry, references, msgstr: [text] };
  });
  // A translation whose English has changed is kept for whoever mends it, and fails the check.
  const unused = [...entries].filter(([message, each]) => !places.has(message) && each.msgstr[0]);
  const headers = { Language: code, "Content-Type": "text/plain; charset=utf-8" };
  const kept = unused.map(([, each]) => ({ ...each, references: [] }));
  const file = { comments: po.comments, headers, items: [...items, ...kept] };
  return [file.items, stringifyPo(file, { foldLength: 0 })];
}

function checkLanguage(language, places) {
  const folder = `web/src/locales/${language.code}`;
  const place = `${folder}/messages.po`;
  report(`${folder}/glossary.json`, "It", glossaryFaults(language, english));
  const [items, text] = updated(language, places);
  if (!isCheck) writeFileSync(language.path, text);
  for (const [at, message] of [...places.keys()].entries()) {
    const { msgstr, flags, references } = items[at];
    const subject = JSON.stringify(message);
    const stored = language.entries.get(message);
    if (!msgstr[0] || flags.fuzzy) report(place, subject, ["is not translated"]);
    else report(place, subject, translationFaults(message, msgstr[0], language));
    // The build goes by an entry's files to tell Python's messages.
    if (isCheck && msgstr[0] && String(stored?.references) !== String(references))
      report(place, subject, ["has moved. Run `make messages`"]);
  }
  for (const { msgid } of items.slice(places.size))
    report(place, JSON.stringify(msgid), ["is not used any more. Delete it"]);
}

for (const call of calls)
  report(call.file, JSON.stringify(call.english), sourceFaults(call, english));
const keys = Map.groupBy(new Set(fromPython.map((each) => each.english)), keyOf);
for (const alike of keys.values())
  if (alike.length > 1) report("Python", JSON.stringify(alike), ["share a key. Reword one"]);
if (!faults.length) {
  const places = Map.groupBy(calls, (each) => each.english);
  for (const language of others) checkLanguage(language, places);
}
for (const fault of faults) console.log(fault);
process.exitCode = faults.length ? 1 : 0;
