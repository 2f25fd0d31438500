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
