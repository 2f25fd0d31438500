// Written by `make types` from the Python declarations. Do not edit.

export interface Noted {
  question: string;
  exit: string | null;
  colour: string;
  line: number;
}

export interface Analysis {
  notes: Noted[];
  count: number;
  exact: boolean;
  interval: number[];
  solved: boolean;
  mines: Record<string, number[][]>[];
  certain: Record<string, number[][]>;
  odds: Record<string, Record<string, number>>;
  bits: Record<string, number>;
  best_question: string | null;
  sampled: number | null;
  suspects: number[];
  all_suspects: boolean;
  chances: number[];
  corrections: string[];
  suspect_pairs: number[][];
}

export interface Heard {
  question: string;
  exit: string | null;
  colour: string;
}

export interface Puzzle {
  grade: "easy" | "medium" | "hard";
  number: number;
  answers: Heard[];
  effort: number;
}
