import assert from "node:assert/strict";
import { test } from "node:test";
import { dayAt, isDay, shifted } from "../src/player/dates.ts";
import {
  againstPar,
  firstAttempts,
  isEntry,
  isOnTime,
  runsIn,
  streakOn,
} from "../src/player/entries.ts";

const PAR = { score: 4, place: 0 };
const daily = (day, more = {}, attempt = {}) => ({
  ...{ id: `at${day.replaceAll("-", "")}`, game: "clues", at: 1, kind: "daily", seat: 0 },
  ...{ names: ["A", "B"], bots: [null, "easy"], places: [0, 1], score: 4, gaveUp: false },
  daily: { day, begun: 1, isOnTime: true, par: PAR, ...attempt },
  ...more,
});
const streak = (today, ...entries) => streakOn(today, runsIn(firstAttempts(entries)).at(-1));

test("every hour of a year is on its local date, and the dates follow each other", () => {
  for (const timeZone of [
    "Europe/London",
    "America/Santiago",
    "Australia/Lord_Howe",
    "Etc/GMT-14",
  ]) {
    process.env.TZ = timeZone;
    const written = new Intl.DateTimeFormat("sv", { timeZone });
    let before = dayAt(Date.UTC(2024, 0, 1));
    for (let hour = 0; hour < 366 * 24; hour++) {
      const time = Date.UTC(2024, 0, 1, hour);
      assert.equal(dayAt(time), written.format(time));
      assert.ok([before, shifted(before, 1)].includes(dayAt(time)));
      before = dayAt(time);
    }
  }
});

test("only a real date is a day", () => {
  const texts = ["2024-02-29", "2025-02-29", "2025-13-01", "2025-3-4", "today", "0001-01-01", null];
  assert.deepEqual(texts.filter(isDay), ["2024-02-29"]);
});

test("a streak lasts through today, and a flight west, but not a missed day", () => {
  const days = ["2024-12-30", "2024-12-31", "2025-01-01"].map((day) => daily(day));
  const on = ["2024-12-31", "2025-01-01", "2025-01-02", "2025-01-03"];
  assert.deepEqual(
    on.map((today) => streak(today, ...days)),
    [3, 3, 3, 0],
  );
});

test("a day that is begun late, or left for days, is not on time", () => {
  const played = [
    ["14", "14"],
    ["14", "15"],
    ["13", "14"],
    ["15", "15"],
    ["14", "16"],
  ];
  const onTime = played.map(([begun, ended]) =>
    isOnTime("2025-03-14", `2025-03-${begun}`, `2025-03-${ended}`),
  );
  assert.deepEqual(onTime, [true, true, true, false, false]);
  const late = daily("2025-03-14", {}, { isOnTime: false });
  assert.equal(streak("2025-03-15", daily("2025-03-13"), late, daily("2025-03-15")), 1);
});

test("the attempt that was begun first counts, in whatever order they come", () => {
  const first = daily("2025-03-14", { id: "z", at: 9 });
  const second = daily("2025-03-14", { id: "a" }, { begun: 2 });
  for (const both of [
    [first, second],
    [second, first],
  ])
    assert.deepEqual([...firstAttempts(both).values()], [first]);
});

test("a score is set against par, and then a place", () => {
  const results = [{ score: 5 }, {}, { places: [1, 0] }, { score: 3 }, { score: null }];
  const leads = (isLowBetter) =>
    results.map((each) => againstPar(daily("2025-03-14", each), isLowBetter));
  assert.deepEqual(leads(false), [1, 0, -1, -1, null]);
  assert.deepEqual(leads(true), [-1, 0, -1, 1, null]);
});

test("a file's entry is refused if a page could not show it", () => {
  assert.ok(isEntry(daily("2025-03-14")));
  const faults = [{ id: "../x" }, { at: 1e20 }, { seat: 2 }, { names: [{}, "B"] }, { score: "4" }];
  faults.push(
    { score: 1e12 },
    { places: [0, 5] },
    { daily: { day: "soon" } },
    { rating: { value: 1 } },
  );
  assert.deepEqual(
    faults.filter((fault) => isEntry(daily("2025-03-14", fault))),
    [],
  );
});
