import { Voice } from "../../../ui/words";

export const MAX_NAME = 40;

/** Without the unseen characters that could turn a sentence round. */
export function tidied(name: string): string {
  const plain = name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
  return plain.replace(/\s+/g, " ").trim().slice(0, MAX_NAME);
}

/** If two hunters would read alike, even when shortened, each is given their seat's number. */
export function voiceFor(typed: string[]): Voice {
  const names = typed.map((name, seat) => tidied(name) || `Hunter ${seat + 1}`);
  const brief = new Voice(names, null).shortened();
  const distinct = new Set(names.map((_, seat) => brief.name(seat).toLowerCase()));
  const numbered = names.map((name, seat) => `#${seat + 1} ${name}`);
  return new Voice(distinct.size < names.length ? numbered : names, null);
}
