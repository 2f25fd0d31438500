/** Checks a draft against one of the course's puzzles. */
import { cellName, faultsIn, isInGrid, LABELS, type Mine, stepped } from "../mine/geometry";
import { type Answer, QuizMaster } from "../mine/tracer";
import type { Puzzle } from "./ideas";

export function solutionOf({ given, hidden }: Puzzle): Mine {
  return { ...given, ...hidden };
}

export function answersOf(mine: Mine, waves: string[]): Answer[] {
  const master = new QuizMaster(mine);
  return waves.map((wave) => master.answer(wave));
}

/** Returns the cells that these waves cross if nothing is in their way. */
export function cellsAlong(waves: string[]): string[] {
  const cells = new Set<string>();
  for (const { at, heading } of LABELS.filter(({ name }) => waves.includes(name)))
    for (let cell = stepped(at, heading); isInGrid(cell); cell = stepped(cell, heading))
      cells.add(cellName(cell));
  return [...cells];
}

/** `mine` includes the given gems. */
export function isSolution(puzzle: Puzzle, mine: Mine, marks: string[]): boolean {
  if (puzzle.isCrossingOut)
    return cellsAlong(puzzle.waves).sort().join() === [...marks].sort().join();
  const master = new QuizMaster(mine);
  return (
    Object.keys(puzzle.hidden).every((piece) => piece in mine) &&
    !faultsIn(mine).length &&
    answersOf(solutionOf(puzzle), puzzle.waves).every((answer) => master.fits(answer))
  );
}
