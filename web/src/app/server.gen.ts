// Written by `make types` from the Python declarations. Do not edit.

export interface SeatView {
  name: string | null;
  kind: string;
  connected: boolean;
}

export interface Outcome {
  winners: number[];
  scores: number[];
}

export interface Snapshot {
  game: string;
  options: Record<string, boolean | number | string>;
  seat: number | null;
  seats: SeatView[];
  status: "waiting" | "playing" | "over";
  version: number;
  seq: number;
  to_act: number[];
  seconds_left: number | null;
  legal_actions: string[];
  view: Record<string, unknown> | null;
  events: Record<string, unknown>[];
  result: Outcome | null;
  host: number;
  previews: Record<string, unknown>;
  caution: string | null;
  notice: string | null;
  rematch: string | null;
}

export interface Party {
  players: number;
  options: Record<string, boolean | number | string>;
}

export interface ValueListing {
  value: boolean | number | string;
  words: string | null;
}

export interface OptionListing {
  name: string;
  meaning: string;
  default: boolean | number | string;
  values: ValueListing[];
}

export interface GameListing {
  id: string;
  title: string;
  blurb: string;
  credit: string;
  players: number;
  parties: Party[];
  options: OptionListing[];
  short: Record<string, boolean | number | string>;
  alone: Record<string, boolean | number | string>;
  bots: string[];
  default_bot: string;
}

export interface Invite {
  url: string;
  qr: string[] | null;
  wifi: "open" | "closed" | null;
}
