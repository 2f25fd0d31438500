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
  price: number;
  purge_cost: number;
  purge_draw: number;
  defending_hand: number;
  starting_hand: number;
  components: string;
}

export const DEFAULTS: Options = {
  "players": 4,
  "negate": "once",
  "counter_cost": "first",
  "closing_turns": false,
  "give_blacks": true,
  "reshuffle": false,
  "discard_block": false,
  "hand_limit": 0,
  "withdraw_penalty": false,
  "price": 4,
  "purge_cost": 4,
  "purge_draw": 2,
  "defending_hand": 5,
  "starting_hand": 5,
  "components": ""
};

export const BOXES: Record<string, string> = {
  "default": "17 red, 17 green, 17 yellow, 17 blue, 15 black, 17 white"
};

export interface StartEvent {
  type: "start";
  first: number;
}

export interface TurnEvent {
  seat: number;
  type: "turn";
  closing: boolean;
}

export interface DrawEvent {
  seat: number;
  type: "draw";
  count: number;
}

export interface DrewEvent {
  seat: number;
  type: "drew";
  cards: string[];
}

export interface BuyEvent {
  seat: number;
  type: "buy";
  paid: string;
}

export interface NegateEvent {
  seat: number;
  type: "negate";
  to: number | null;
}

export interface CardEvent {
  seat: number;
  type: "discard" | "lay" | "trump" | "counter";
  card: string;
}

export interface SeatEvent {
  seat: number;
  type: "purge" | "withdraw" | "concede";
}

export interface OnlyBlacksEvent {
  seat: number;
  type: "only blacks";
  count: number;
}

export interface AttackEvent {
  seat: number;
  type: "attack";
  defender: number;
}

export interface BlockEvent {
  seat: number;
  type: "block";
  discarded: boolean;
}

export interface TakeEvent {
  seat: number;
  type: "take";
  loser: number;
  card: string;
}

export interface PenaltyEvent {
  seat: number;
  type: "penalty";
  to: number;
}

export interface PenaltyCardEvent {
  seat: number;
  type: "penalty card";
  to: number;
  card: string;
}

export interface ReshuffleEvent {
  type: "reshuffle";
  cards: Record<string, number>;
}

export interface TieBreakEvent {
  type: "tie break";
  tied: number[];
  by: "whites" | "colour cards";
  ahead: number[];
  counts: number[];
}

export interface TieEvent {
  type: "tie";
  tied: number[];
}

export type ElementsEvent = StartEvent | TurnEvent | DrawEvent | DrewEvent | BuyEvent | NegateEvent | CardEvent | SeatEvent | OnlyBlacksEvent | AttackEvent | BlockEvent | TakeEvent | PenaltyEvent | PenaltyCardEvent | ReshuffleEvent | TieBreakEvent | TieEvent;

import type { Table } from "../../ui/table/types";

export type ElementsTable = Table<ElementsView, ElementsEvent, Options>;
