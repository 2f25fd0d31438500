// Written by `make types` from the Python declarations. Do not edit.

export interface Outcome {
  winners: number[];
  scores: number[];
}

export interface ModifierView {
  placer: number;
  name: string | null;
}

export interface BoardTileView {
  tile: string;
  modifier: ModifierView | null;
  cell: number[];
}

export interface TileView {
  tile: string;
  modifier: ModifierView | null;
}

export interface PlayerView {
  hand: (string | null)[];
  stack: (string | null)[];
  discarded: number;
  modifiers: (string | null)[];
  collected: TileView[];
}

export interface SpectrumView {
  seat: number | null;
  to_act: number[];
  resigned: number[];
  result: Outcome | null;
  round: number;
  seats: number[];
  dealer: number;
  mover: number;
  modifier_seat: number;
  phase: string;
  idle_turns: number;
  totals: number[];
  pool_size: number;
  board: BoardTileView[];
  players: PlayerView[];
}

export interface Options {
  players: number;
  tiles: "standard" | "hazards";
  matching: "all" | "any";
  two_player_modifier: "mover" | "opponent";
  rounds: number;
  group_size: number;
  modifier_turn: number;
  stack: number;
  starting_hand: number;
  modifiers_each: number;
  components: string;
}

export const DEFAULTS: Options = {
  "players": 4,
  "tiles": "standard",
  "matching": "all",
  "two_player_modifier": "mover",
  "rounds": 0,
  "group_size": 3,
  "modifier_turn": 2,
  "stack": 0,
  "starting_hand": 3,
  "modifiers_each": 3,
  "components": ""
};

export const BOXES: Record<string, string> = {
  "default": "1 red 10, 1 red 20, 1 red 30, 1 red 40, 1 red 50, 1 red 60, 1 red 70, 1 orange 10, 1 orange 20, 1 orange 30, 1 orange 40, 1 orange 50, 1 orange 60, 1 orange 70, 1 yellow 10, 1 yellow 20, 1 yellow 30, 1 yellow 40, 1 yellow 50, 1 yellow 60, 1 yellow 70, 1 green 10, 1 green 20, 1 green 30, 1 green 40, 1 green 50, 1 green 60, 1 green 70, 1 blue 10, 1 blue 20, 1 blue 30, 1 blue 40, 1 blue 50, 1 blue 60, 1 blue 70, 1 purple 10, 1 purple 20, 1 purple 30, 1 purple 40, 1 purple 50, 1 purple 60, 1 purple 70, 6 black 0, 4 white -100, 4 x5, 4 x-5, 3 pass-left, 3 pass-right, 2 double-total, 2 half-total",
  "hazards": "1 red 10, 1 red 20, 1 red 30, 1 red 40, 1 red 50, 1 red 100, 1 red -100, 1 orange 10, 1 orange 20, 1 orange 30, 1 orange 40, 1 orange 50, 1 orange 100, 1 orange -100, 1 yellow 10, 1 yellow 20, 1 yellow 30, 1 yellow 40, 1 yellow 50, 1 yellow 100, 1 yellow -100, 1 green 10, 1 green 20, 1 green 30, 1 green 40, 1 green 50, 1 green 100, 1 green -100, 1 blue 10, 1 blue 20, 1 blue 30, 1 blue 40, 1 blue 50, 1 blue 100, 1 blue -100, 1 purple 10, 1 purple 20, 1 purple 30, 1 purple 40, 1 purple 50, 1 purple 100, 1 purple -100, 5 black 0, 5 white 0, 4 x5, 4 x-5, 3 pass-left, 3 pass-right, 2 double-total, 2 half-total"
};

export const STACK: Record<number, number> = {"2": 8, "3": 8, "4": 8, "5": 6, "6": 6};

export const TWO_PLAYER_ROUNDS = 3;

export interface RoundEvent {
  type: "round";
  round: number;
  bonus: boolean;
  seats: number[];
  dealer: number;
}

export interface HoneycombEvent {
  type: "honeycomb";
  tiles: string[];
}

export interface DrawEvent {
  type: "draw";
  seat: number;
  count: number;
  source: "stack" | "pool";
}

export interface DrewEvent {
  type: "drew";
  tiles: string[];
}

export interface PlaceEvent {
  type: "place";
  seat: number;
  tile: string;
  cell: number[];
  declared: string | null;
  collected: string[];
  modifiers: number;
}

export interface ModifyEvent {
  type: "modify";
  seat: number;
  cell: number[];
  tile: string;
}

export interface ModifiedEvent {
  type: "modified";
  modifier: string;
  tile: string;
}

export interface StuckEvent {
  type: "stuck";
  seat: number;
  fitting: string[];
  discards: boolean;
}

export interface DiscardedEvent {
  type: "discarded";
  tile: string;
}

export interface SkipEvent {
  type: "skip";
  seat: number;
  fitting: string[];
}

export interface SeatEvent {
  type: "pass" | "still stuck";
  seat: number;
}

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

export interface ScoredEvent {
  type: "scored";
  round: number;
  bonus: boolean;
  out: number | null;
  tallies: Tally[];
  totals: number[];
}

export type SpectrumEvent = RoundEvent | HoneycombEvent | DrawEvent | DrewEvent | PlaceEvent | ModifyEvent | ModifiedEvent | StuckEvent | DiscardedEvent | SkipEvent | SeatEvent | ScoredEvent;

import type { Table } from "../../ui/table/types";

export type SpectrumTable = Table<SpectrumView, SpectrumEvent, Options>;
