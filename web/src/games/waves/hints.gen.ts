// Written by `make types` from the Python declarations. Do not edit.

export interface Hint {
  text: string;
  question: string | null;
  gems: Record<string, number[][]>;
}
