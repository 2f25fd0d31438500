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
