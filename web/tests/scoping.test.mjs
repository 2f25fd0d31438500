import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { scoped } from "../scoping.mjs";

const WEB = resolve(import.meta.dirname, "..");
const SHEETS = globSync("src/**/*.css", { cwd: WEB }).map((file) => file.replaceAll("\\", "/"));
const SCOPE = ':where([data-ui="a"])';

test("every selector is scoped, in a list and in a media query too", () => {
  assert.equal(
    scoped(".b, p:is(.c, .d) { top: 0 } @media print { .e { top: 0 } }", "a"),
    `${SCOPE} .b,${SCOPE} p:is(.c,.d){top:0}@media print{${SCOPE} .e{top:0}}`,
  );
});

test("the root is styled only on the game's own pages", () => {
  const expected = ':root:where(:has(#app > [data-ui="a"])):has(.b){}';
  assert.equal(scoped(":root:has(.b) {}", "a"), expected);
});

test("keyframes are left alone", () => {
  assert.equal(scoped("@keyframes b { from {} 50% {} }", "a"), "@keyframes b{from{}50%{}}");
});

test("no two animations have one name, since names cannot be scoped", () => {
  const source = SHEETS.map((file) => readFileSync(resolve(WEB, file), "utf8")).join("");
  const names = source.match(/@keyframes [\w-]+/g);
  assert.deepEqual(names, [...new Set(names)]);
});

test("styles.css takes in every style sheet but the offline edition's, which takes it in", () => {
  const options = { absWorkingDir: WEB, bundle: true, write: false, metafile: true };
  const { metafile } = buildSync({ ...options, entryPoints: ["src/offline/ui/offline.css"] });
  assert.deepEqual(Object.keys(metafile.inputs).sort(), SHEETS.sort());
});
