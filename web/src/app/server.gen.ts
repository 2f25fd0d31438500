// Written by `make types` from the Python declarations. Do not edit.

export interface SeatView {
  name: string | null;
  kind: string;
  connected: boolean;
}

export interface PersonView {
  name: string;
  seat: number | null;
  kept_seat: number | null;
  connected: boolean;
  is_host: boolean;
  is_here: boolean;
  has_stand_in: boolean;
}

export interface Standing {
  name: string;
  games: number;
  wins: number;
}

export interface Sequel {
  id: string;
  game: string;
}

export interface RoomView {
  id: string | null;
  people: PersonView[];
  tally: Standing[];
  turn_clock: number;
  stand_ins_wait: boolean;
  is_time_stopped: boolean;
  failed_bots: number[];
  may_fill: boolean;
  sequel: Sequel | null;
}

export interface Outcome {
  winners: number[];
  scores: number[];
}

export interface EntryView {
  number: number;
  after: number;
  what: "given" | "moved" | "removed" | "stand_in" | "stand_in_ended" | "timed_out";
  seat: number;
  name: string;
  name_before: string;
}

export interface Snapshot {
  game: string;
  options: Record<string, boolean | number | string>;
  seat: number | null;
  seats: SeatView[];
  room: RoomView;
  caution: string | null;
  status: "waiting" | "playing" | "over";
  version: number;
  seq: number;
  to_act: number[];
  seconds_left: number | null;
  legal_actions: string[];
  view: Record<string, unknown> | null;
  events: Record<string, unknown>[];
  result: Outcome | null;
  previews: Record<string, unknown>;
  notice: string | null;
  seat_log: EntryView[];
}

export interface Party {
  players: number;
  options: Record<string, boolean | number | string>;
  recommended: Record<string, boolean | number | string>;
}

export interface ValueListing {
  value: boolean | number | string;
  words: string | null;
}

export interface IdleListing {
  reason: string;
  when: Record<string, (boolean | number | string)[]>;
  unless: Record<string, (boolean | number | string)[]>;
  lacking: Record<string, string[]>;
}

export interface OptionListing {
  name: string;
  meaning: string;
  default: boolean | number | string;
  values: ValueListing[];
  is_list: boolean;
  idle: IdleListing[];
}

export interface GameListing {
  id: string;
  title: string;
  blurb: string;
  credit: string;
  rules: string;
  players: number;
  parties: Party[];
  options: OptionListing[];
  short: Record<string, boolean | number | string>;
  alone: Record<string, boolean | number | string>;
  bots: string[];
  own_bots: string[];
  default_bot: string;
}

export interface Wifi {
  is_open: boolean;
  switch: string;
}

export interface Invite {
  url: string;
  qr: string[] | null;
  is_public: boolean;
  wifi: Wifi | null;
}

export interface CueView {
  rule: string;
  text: string;
  actions: string[];
  nudge: string;
  aid: unknown;
}

export interface Scene {
  view: Record<string, unknown>;
  events: Record<string, unknown>[];
  previews: Record<string, unknown>;
  cue: CueView | null;
}

export interface Course {
  options: Record<string, boolean | number | string>;
  scenes: Scene[];
  ending: string;
}

export interface Still {
  view: Record<string, unknown>;
  events: Record<string, unknown>[];
}

export interface Review {
  game: string;
  options: Record<string, boolean | number | string>;
  names: string[];
  contenders: number[];
  stills: Still[];
}

export interface Remark {
  move: number;
  after: number;
  label: string;
  text: string;
  value: number | null;
  best: number | null;
  figure: string;
  played: string | null;
  better: string | null;
}

export interface Insight {
  title: string;
  summary: string;
  remarks: Remark[];
}

export interface Linked {
  options: Record<string, boolean | number | string>;
  bots: string | null;
}

export interface OwnList {
  value: string;
  told: string;
}

export interface Kit {
  game: GameListing;
  options: Record<string, boolean | number | string>;
  box: Record<string, number>;
  summary: string;
}
