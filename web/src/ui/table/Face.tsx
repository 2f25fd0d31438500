/** A drawn face for each player. It follows from the name, so every page draws the same one. */

/** Pale and greyish, since strong colour belongs to the pieces. */
const TINTS = ["#c9d3ea", "#e3d2c0", "#c5dccb", "#dccbe2", "#dfdcb8", "#bcd8de", "#e6c9cb"];

const BOT_HEADS = [
  "M8 8h16a4 4 0 0 1 4 4v13a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V12a4 4 0 0 1 4-4",
  "M4 27v-8a12 11 0 0 1 24 0v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2",
  "M9 8h14l6 9-5 12H8L3 17z",
  "M5 8h22l2 2-3 17-2 2H8l-2-2-3-17z",
];
const AERIALS = [
  "M16 8V4m-1.2-1a1.2 1.2 0 1 0 2.4 0 1.2 1.2 0 1 0-2.4 0",
  "M12 8 9 3m11 5 3-5",
  "M12 8V5m4 3V2.5M20 8V5",
  "m16 8-2-2.5h4L16 2",
];
const BOT_EYES = ["M11.5 16v.5m9-.5v.5", "M11.5 14.5v3m9-3v3", "M10 16h3m6 0h3"];
/** A stronger bot looks more serious. */
const BOT_MOUTHS: [levels: RegExp, mouth: string][] = [
  [/^(novice|beginner)$/, "M12 22h8q-1 4-4 4t-4-4"],
  [/^(easy|casual)$/, "M11 22q5 5 10 0"],
  [/^(steady|medium)$/, "M12 23.5q5 2 8.5-1"],
  [/^(keen|sharp|strong)$/, "M12 24h8"],
  [/^expert$/, "M12 24h8M8.5 11.5l5 1.5m10-1.5-5 1.5"],
];
const OTHER_MOUTH = "m10 24 3-2 3 2 3-2 3 2";

const HAIR = [
  "M3.5 15C4 0 28 0 28.5 15 22 14 17 12 13 8.5c-2 3.5-5 5.5-9.5 6.5",
  "M3.5 14C5 0 27 0 28.5 14c-7-4-18-4-25 0",
  "M2.5 24C-1-4 33-4 29.5 24 28 15 22 14 16 8.5 10 14 4 15 2.5 24",
  "M4 13 5 5l4 1 3-4 4 2.5L20 2l3 4 4-1 1 8c-7-3-17-3-24 0",
  "M3.5 15C4 8 8 5 12.5 4.5a3.5 3.5 0 1 1 7 0C24 5 28 8 28.5 15c-6-5-19-5-25 0",
];

function hashOf(name: string): number {
  return [...name].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 7);
}

/** `level` is a bot's. A person has none. */
export function Face({ name, level }: { name: string; level?: string }) {
  const hash = hashOf(name);
  const pick = (parts: string[], step = 1) => parts[Math.floor(hash / step) % parts.length];
  return (
    <svg class="face" viewBox="0 0 32 32" aria-hidden="true">
      {level ? (
        <>
          <path class="aerial" d={pick(AERIALS, 5)} />
          <path class="head" d={pick(BOT_HEADS)} fill={pick(TINTS)} />
          <path class="eyes" d={pick(BOT_EYES)} />
          <path
            class="mouth"
            d={BOT_MOUTHS.find(([levels]) => levels.test(level))?.[1] ?? OTHER_MOUTH}
          />
        </>
      ) : (
        <>
          <circle class="head" cx="16" cy="17" r="13" fill={pick(TINTS)} />
          <path class="hair" d={pick(HAIR)} />
          <path class="eyes" d="M11.5 17.5v.2m9-.2v.2" />
          <path class="mouth" d="M12 22.5q4 3.5 8 0" />
        </>
      )}
    </svg>
  );
}
