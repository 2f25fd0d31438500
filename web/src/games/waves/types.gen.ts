// Written by `make types` from the Python declarations. Do not edit.

export interface Outcome {
  winners: number[];
  scores: number[];
}

export interface AnswerView {
  question: string;
  exit: string | null;
  colour: string;
  seat: number;
  route: string[] | null;
}

export interface MineView {
  built: boolean;
  pieces: Record<string, number[][]> | null;
  answers: AnswerView[];
}

export interface PlayerView {
  questions: number;
  misses: number;
}

export interface WavesView {
  seat: number | null;
  to_act: number[];
  resigned: number[];
  result: Outcome | null;
  building: boolean;
  starter: number;
  mines: MineView[];
  players: PlayerView[];
  solvers: number[];
  draft: Record<string, number[][]> | null;
  solutions: Record<string, number[][]>[];
}

export interface Options {
  players: number;
  master: "player" | "computer";
  tries: number;
  diamond: boolean;
  blackbody: boolean;
  hints: boolean;
}

export const DEFAULTS: Options = {
  "players": 2,
  "master": "player",
  "tries": 0,
  "diamond": false,
  "blackbody": false,
  "hints": false
};

export interface BuiltEvent {
  type: "built";
  seat: number;
}

export interface HuntEvent {
  type: "hunt";
  starter: number;
}

export interface AnswerEvent {
  question: string;
  exit: string | null;
  colour: string;
  type: "answer";
  seat: number;
}

export interface SolutionEvent {
  type: "solution";
  seat: number;
  right: boolean;
  out: boolean;
}

export interface LastTurnEvent {
  type: "last turn";
  seat: number;
}

export type WavesEvent = BuiltEvent | HuntEvent | AnswerEvent | SolutionEvent | LastTurnEvent;

import type { Table } from "../../ui/table/types";

export type WavesTable = Table<WavesView, WavesEvent, Options>;
