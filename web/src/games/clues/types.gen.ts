// Written by `make types` from the Python declarations. Do not edit.

export interface Outcome {
  winners: number[];
  scores: number[];
}

export interface PlaceView {
  seat: number | null;
  cover: number;
}

export interface NestView {
  lifted: number;
  colours: string[];
  swatches: number[][];
}

export interface GuessView {
  seat: number;
  late: boolean;
  colours: string[] | null;
}

export interface CluesView {
  seat: number | null;
  to_act: number[];
  resigned: number[];
  result: Outcome | null;
  number: number;
  dealer: number;
  round: number;
  late: boolean;
  waiting: number[];
  rounds_in: number[];
  forfeited: number[];
  totals: number[];
  places: PlaceView[];
  covers: (string | null)[];
  nests: NestView[];
  guesses: GuessView[];
}

export interface Options {
  players: number;
  noise: number;
  games: number;
  target: number;
  dark_blue: boolean;
  rotating_start: boolean;
  simultaneous: boolean;
  timer: number;
}

export const DEFAULTS: Options = {
  "players": 4,
  "noise": 12,
  "games": 1,
  "target": 0,
  "dark_blue": true,
  "rotating_start": false,
  "simultaneous": false,
  "timer": 45
};

export interface DealEvent {
  type: "deal";
  number: number;
  dealer: number;
}

export interface RoundEvent {
  type: "round";
  round: number;
}

export interface SawEvent {
  type: "saw";
  colour: string;
}

export interface LiftEvent {
  type: "lift";
  seat: number;
  nest: number;
  size: string;
  colour: string;
  uncovered: string;
}

export interface GuessEvent {
  type: "guess";
  seat: number;
  late: boolean;
}

export interface GuessedEvent {
  type: "guessed";
  colours: string[];
}

export interface TimedOutEvent {
  type: "timed out";
  seats: number[];
  again: boolean;
}

export interface RevealedGuess {
  seat: number;
  colours: string[];
  late: boolean;
}

export interface RevealEvent {
  type: "reveal";
  covers: string[];
  nests: string[][];
  guesses: RevealedGuess[];
  points: number[];
  totals: number[];
}

export type CluesEvent = DealEvent | RoundEvent | SawEvent | LiftEvent | GuessEvent | GuessedEvent | TimedOutEvent | RevealEvent;

import type { Table } from "../../ui/table/types";

export type CluesTable = Table<CluesView, CluesEvent, Options>;
