// Written by `make types` from the Python declarations. Do not edit.

export interface Outcome {
  winners: number[];
  scores: number[];
}

export interface PlayerView {
  whites: number;
  sideways: number;
  hand_size: number;
  hand: Record<string, number> | null;
  attackable: boolean;
}

export interface Laid {
  seat: number;
  card: string;
}

export interface CombatView {
  attacker: number;
  defender: number;
  laid: Laid[];
  winner: number | null;
}

export interface ElementsView {
  seat: number | null;
  to_act: number[];
  resigned: number[];
  result: Outcome | null;
  turns: number;
  mover: number;
  phase: string;
  closing: number[];
  deck_size: number;
  reshuffled: boolean;
  supply: number;
  discards: Record<string, number>;
  players: PlayerView[];
  combat: CombatView | null;
}

export interface Options {
  players: number;
  negate: "once" | "spend";
  counter_cost: "first" | "defender" | "both";
  closing_turns: boolean;
  give_blacks: boolean;
  reshuffle: boolean;
  discard_block: boolean;
  hand_limit: number;
  withdraw_penalty: boolean;
  starting_hand: number;
  components: string;
}
