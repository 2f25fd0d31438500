import { linesOf } from "../../ui/Log";
import type { Line, Numbered, Table } from "../../ui/table";
import { counted, figure, listed, type Voice } from "../../ui/words";
import { modifierName } from "./modifiers";
import { type Cell, tileName, worth } from "./tiles";
import type { Options, SpectrumView } from "./view.gen";

export interface ScoredTile {
  tile: string;
  modifier: string | null;
  collector: number;
  points: number;
}

export interface Tally {
  seat: number;
  tiles: ScoredTile[];
  left: string[];
  penalty: number;
  points: number;
}

export interface Scored {
  type: "scored";
  round: number;
  bonus: boolean;
  out: number | null;
  tallies: Tally[];
  totals: number[];
}

export type SpectrumEvent =
  | { type: "round"; round: number; bonus: boolean; seats: number[] }
  | { type: "honeycomb" | "drew"; tiles: string[] }
  | {
      type: "place";
      seat: number;
      tile: string;
      cell: Cell;
      collected: string[];
      modifiers: number;
    }
  | { type: "modify"; seat: number; cell: Cell; tile: string }
  | { type: "modified"; modifier: string; tile: string }
  | { type: "pass" | "skip" | "still stuck" | "draw"; seat: number }
  | { type: "stuck"; seat: number; discards: boolean }
  | { type: "discarded"; tile: string }
  | Scored;

export type SpectrumTable = Table<SpectrumView, SpectrumEvent, Options>;

function inWords(event: SpectrumEvent, voice: Voice): string | undefined {
  const who = "seat" in event ? voice.name(event.seat) : "";
  switch (event.type) {
    case "round":
      return event.bonus ? `Bonus round: ${voice.all(event.seats)}` : `Round ${event.round}`;
    case "honeycomb":
      return "A new board was dealt.";
    case "place": {
      const placed = `${who} placed ${tileName(event.tile)}`;
      if (!event.collected.length) return `${placed}.`;
      const inside = event.modifiers ? ` and ${counted(event.modifiers, "modifier")}` : "";
      return `${placed}, and collected ${figure(worth(event.collected))} in ${event.collected.length} tiles${inside}.`;
    }
    case "modify":
      return event.seat === voice.seat
        ? undefined
        : `${who} hid a modifier in ${tileName(event.tile)}.`;
    case "modified":
      return `You hid ${modifierName(event.modifier)} in ${tileName(event.tile)}.`;
    case "pass":
      return `${who} added no modifier.`;
    case "stuck":
      return `${who} could not place, and ${event.discards ? "swapped" : "drew"} a tile.`;
    case "still stuck":
      return "That tile did not fit either.";
    case "skip":
      return `${who} could neither place nor draw.`;
    case "scored":
      return `Scores: ${listed(event.tallies.map(({ seat, points }) => `${voice.whom(seat)} ${figure(points)}`))}.`;
  }
}

export function narrate(events: Numbered<SpectrumEvent>[], voice: Voice): Line[] {
  return linesOf(events, (event) => inWords(event, voice), "round");
}
