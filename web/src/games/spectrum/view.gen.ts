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
  stack: number;
  starting_hand: number;
  modifiers_each: number;
  components: string;
}
