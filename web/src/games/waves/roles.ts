/** Who builds and who hunts (rules 11 to 13). Mines are numbered by their builders' seats. */
import type { WavesTable } from "./narration";

export function rolesAt({ options, seat, view }: WavesTable) {
  const isDuel = view.mines.length === 2;
  const hasQuizMaster = options.players > 2 && options.master === "player";
  const isHunter = (each: number) => !(hasQuizMaster && each === 0);
  const tries = options.tries || (isDuel ? 1 : 2);
  return {
    isDuel,
    isHunter,
    /** The mine that this page shows first. */
    hunted: isDuel && seat !== null ? 1 - seat : 0,
    triesLeft: (each: number) => tries - (view.players[each]?.misses ?? 0),
  };
}
