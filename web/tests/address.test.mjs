import assert from "node:assert/strict";
import { test } from "node:test";

const SITE = "https://x.test/some/where";
const script = { src: `${SITE}/page/app.js` };
globalThis.document = { querySelector: () => script };
globalThis.location = new URL(`${SITE}/t/abc?next#seat=1`);
const { currentPath, hrefOf, urlOf } = await import("../src/app/address.ts");

test("paths start at the site's root", () => {
  assert.equal(currentPath(), "/t/abc");
  assert.equal(urlOf("api/games").href, `${SITE}/api/games`);
  assert.equal(hrefOf("/"), "/some/where/");
  assert.equal(hrefOf("/new/clues?players=3#a"), "/some/where/new/clues?players=3#a");
});

test("the root stays put when a new address changes what the script's relative URL means", () => {
  script.src = `${SITE}/t/page/app.js`;
  assert.equal(urlOf("api/games").href, `${SITE}/api/games`);
});
