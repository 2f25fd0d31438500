/** Turns, solutions and endings (rules 8 to 15), with no page and no storage. */
import { isWholeMine, type Mine, piecesInPlay, randomMine, secretRandom } from "../mine/geometry";
import { type Answer, answerTo, QUESTIONS, QuizMaster } from "../mine/tracer";
import type { WavesEvent } from "../types.gen";

export const MAX_HUNTERS = 5;
export const MAX_TRIES = 5;

export interface Setup {
  /** Who answers: the phone for one shared mine or a duel's two, or a quiz master who holds it. */
  kind: "shared" | "duel" | "master";
  /** The hunters' names. A quiz master has no seat. */
  names: string[];
  isRandom: boolean;
  /** 0 means one try in a duel, and otherwise two. */
  tries: number;
  diamond: boolean;
  blackbody: boolean;
}

/** A move of the hunter whose turn it is. Of a solution, only the verdict is stored. */
export type Move =
  | { type: "question"; question: string }
  | { type: "solution"; right: boolean }
  | { type: "resign" }
  | { type: "stop" };

export interface Game {
  setup: Setup;
  /** A duel's mines are in their builders' order. The hunt begins when all are here. */
  mines: Mine[];
  starter: number;
  moves: Move[];
}

export type RefereeEvent = WavesEvent | { type: "resigned"; seat: number } | { type: "stopped" };

/** The state of a game, worked out from its moves. */
export interface Position {
  turn: number;
  /** 0 for a hunter who is out. */
  triesLeft: number[];
  questions: number[];
  /** The answers about each mine. */
  answers: Answer[][];
  solvers: number[];
  /** Null until the game is over. */
  winners: number[] | null;
  events: RefereeEvent[];
}

function minesIn({ kind }: Setup): number {
  return kind === "duel" ? 2 : 1;
}

export function huntedBy({ kind }: Setup, hunter: number): number {
  return kind === "duel" ? 1 - hunter : 0;
}

export function triesIn({ kind, tries }: Setup): number {
  return tries || (kind === "duel" ? 1 : 2);
}

export function newGame(setup: Setup, random = secretRandom): Game {
  const drawn = setup.isRandom && setup.kind !== "master" ? minesIn(setup) : 0;
  return {
    setup,
    mines: Array.from({ length: drawn }, () => randomMine(piecesInPlay(setup), random)),
    starter: Math.floor(random() * setup.names.length),
    moves: [],
  };
}

export function isBuilding(game: Game): boolean {
  return game.mines.length < minesIn(game.setup);
}

function quizMasterOf(game: Game, hunter: number): QuizMaster {
  return new QuizMaster(game.mines[huntedBy(game.setup, hunter)] ?? {});
}

export function judgeSolution(game: Game, solution: Mine): Move {
  return { type: "solution", right: quizMasterOf(game, positionOf(game).turn).accepts(solution) };
}

export function isLegal(game: Game, position: Position, move: Move): boolean {
  if (isBuilding(game) || position.winners) return false;
  if (move.type !== "question") return ["solution", "resign", "stop"].includes(move.type);
  const known = answerTo(
    move.question,
    position.answers[huntedBy(game.setup, position.turn)] ?? [],
  );
  return !position.solvers.length && QUESTIONS.includes(move.question) && !known;
}

/** Adds a move. An illegal one changes nothing, so a repeated question costs no turn (rule 8). */
export function withMove(game: Game, move: Move): Game {
  return isLegal(game, positionOf(game), move) ? { ...game, moves: [...game.moves, move] } : game;
}

/** Replays the game's moves. It throws if one is illegal. */
export function positionOf(game: Game): Position {
  const { setup, starter } = game;
  const position: Position = {
    turn: starter,
    triesLeft: setup.names.map(() => triesIn(setup)),
    questions: setup.names.map(() => 0),
    answers: game.mines.map(() => []),
    solvers: [],
    winners: null,
    events: [{ type: "hunt", starter }],
  };
  for (const move of game.moves) {
    if (!isLegal(game, position, move)) throw new Error("The game holds an illegal move.");
    if (move.type === "question") ask(game, position, move.question);
    else if (move.type === "solution") submit(game, position, move.right);
    else if (move.type === "resign") resign(game, position);
    else stop(position);
  }
  return position;
}

function ask(game: Game, position: Position, question: string): void {
  const seat = position.turn;
  const answer = quizMasterOf(game, seat).answer(question);
  position.answers[huntedBy(game.setup, seat)]?.push(answer);
  position.questions[seat] = (position.questions[seat] ?? 0) + 1;
  position.events.push({ type: "answer", seat, ...answer });
  passTurn(game, position);
}

function submit(game: Game, position: Position, right: boolean): void {
  const seat = position.turn;
  const isLastTurn = position.solvers.length > 0;
  if (right) position.solvers.push(seat);
  else position.triesLeft[seat] = (position.triesLeft[seat] ?? 0) - 1;
  position.events.push({ type: "solution", seat, right, out: !position.triesLeft[seat] });

  if (right && game.setup.kind === "duel" && seat === game.starter) {
    passTurn(game, position);
    position.events.push({ type: "last turn", seat: position.turn });
  } else if (right || isLastTurn) position.winners = [...position.solvers].sort();
  else passTurn(game, position);
}

function resign(game: Game, position: Position): void {
  position.triesLeft[position.turn] = 0;
  position.events.push({ type: "resigned", seat: position.turn });
  passTurn(game, position);
}

function stop(position: Position): void {
  position.events.push({ type: "stopped" });
  position.winners = position.solvers;
}

/** A duel is won by the one left in it. Other hunters must solve, even the last one in. */
function passTurn(game: Game, position: Position): void {
  const seats = position.triesLeft.map(
    (_, step) => (position.turn + 1 + step) % position.triesLeft.length,
  );
  const stillIn = seats.filter((seat) => position.triesLeft[seat]);
  if (stillIn.length < minesIn(game.setup)) position.winners = stillIn;
  else position.turn = stillIn[0] as number;
}

function isBetween(number: number, low: number, high: number): boolean {
  return Number.isInteger(number) && number >= low && number <= high;
}

export function isValidSetup({ kind, names, tries, isRandom, diamond, blackbody }: Setup): boolean {
  return (
    ["shared", "duel", "master"].includes(kind) &&
    isBetween(names.length, 1, MAX_HUNTERS) &&
    names.every((name) => typeof name === "string") &&
    isBetween(tries, 0, MAX_TRIES) &&
    [isRandom, diamond, blackbody].every((flag) => typeof flag === "boolean")
  );
}

/** Checks a game that was read from storage. Some kinds of damage make it throw. */
export function isValidGame(game: Game): boolean {
  const { setup, mines, starter } = game;
  return (
    isValidSetup(setup) &&
    (setup.kind !== "duel" || setup.names.length === 2) &&
    isBetween(starter, 0, setup.names.length - 1) &&
    mines.length <= minesIn(setup) &&
    mines.every((mine) => isWholeMine(mine, piecesInPlay(setup))) &&
    Boolean(positionOf(game))
  );
}
