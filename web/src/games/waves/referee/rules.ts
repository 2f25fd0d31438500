/** Turns, solutions and endings (rules 8 to 15), with no page and no storage. */
import { type Mine, piecesInPlay } from "../geometry";
import type { WavesEvent } from "../narration";
import { isWholeMine, randomMine, secretRandom } from "../placement";
import { type Answer, QUESTIONS, QuizMaster } from "../tracer";

export const MAX_HUNTERS = 5;
export const MAX_TRIES = 5;

export interface Setup {
  /** Who answers: the phone, about one mine or two, or a quiz master who holds it. */
  kind: "shared" | "duel" | "master";
  /** The hunters'. A quiz master has no seat. */
  names: string[];
  isRandom: boolean;
  /** 0 is one in a duel, and otherwise two. */
  tries: number;
  diamond: boolean;
  blackbody: boolean;
}

/** Each is made by the hunter whose turn it is. A solution leaves only its verdict. */
export type Move =
  | { type: "question"; question: string }
  | { type: "solution"; right: boolean }
  | { type: "resign" }
  | { type: "stop" };

export interface Game {
  setup: Setup;
  /** In a duel, by their builders' seats. The hunt begins when all are here. */
  mines: Mine[];
  starter: number;
  moves: Move[];
}

export type Happening = WavesEvent | { type: "resigned"; seat: number } | { type: "stopped" };

/** All that follows from a game's moves. */
export interface Position {
  turn: number;
  /** 0 for a hunter who is out. */
  triesLeft: number[];
  questions: number[];
  /** About each mine. */
  answers: Answer[][];
  solvers: number[];
  /** Null until the game is over. */
  winners: number[] | null;
  events: Happening[];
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

export function judged(game: Game, solution: Mine): Move {
  return { type: "solution", right: quizMasterOf(game, positionOf(game).turn).accepts(solution) };
}

export function isLegal(game: Game, at: Position, move: Move): boolean {
  if (isBuilding(game) || at.winners) return false;
  if (move.type !== "question") return ["solution", "resign", "stop"].includes(move.type);
  const tested = at.answers[huntedBy(game.setup, at.turn)]?.flatMap((each) => [
    each.question,
    each.exit,
  ]);
  return (
    !at.solvers.length && QUESTIONS.includes(move.question) && !tested?.includes(move.question)
  );
}

/** An illegal move changes nothing, so a tested question costs no turn (rule 8). */
export function played(game: Game, move: Move): Game {
  return isLegal(game, positionOf(game), move) ? { ...game, moves: [...game.moves, move] } : game;
}

/** Throws if a move is illegal. */
export function positionOf(game: Game): Position {
  const { setup, starter } = game;
  const at: Position = {
    turn: starter,
    triesLeft: setup.names.map(() => triesIn(setup)),
    questions: setup.names.map(() => 0),
    answers: game.mines.map(() => []),
    solvers: [],
    winners: null,
    events: [{ type: "hunt", starter }],
  };
  for (const move of game.moves) {
    if (!isLegal(game, at, move)) throw new Error("The game holds an illegal move.");
    if (move.type === "question") ask(game, at, move.question);
    else if (move.type === "solution") submit(game, at, move.right);
    else if (move.type === "resign") resign(game, at);
    else stop(at);
  }
  return at;
}

function ask(game: Game, at: Position, question: string): void {
  const seat = at.turn;
  const answer = quizMasterOf(game, seat).answer(question);
  at.answers[huntedBy(game.setup, seat)]?.push(answer);
  at.questions[seat] = (at.questions[seat] ?? 0) + 1;
  at.events.push({ type: "answer", seat, ...answer });
  passTurn(game, at);
}

function submit(game: Game, at: Position, right: boolean): void {
  const seat = at.turn;
  const isLastTurn = at.solvers.length > 0;
  if (right) at.solvers.push(seat);
  else at.triesLeft[seat] = (at.triesLeft[seat] ?? 0) - 1;
  at.events.push({ type: "solution", seat, right, out: !at.triesLeft[seat] });

  if (right && game.setup.kind === "duel" && seat === game.starter) {
    passTurn(game, at);
    at.events.push({ type: "last turn", seat: at.turn });
  } else if (right || isLastTurn) at.winners = [...at.solvers].sort();
  else passTurn(game, at);
}

function resign(game: Game, at: Position): void {
  at.triesLeft[at.turn] = 0;
  at.events.push({ type: "resigned", seat: at.turn });
  passTurn(game, at);
}

function stop(at: Position): void {
  at.events.push({ type: "stopped" });
  at.winners = at.solvers;
}

/** A duel is won by the one left in it. Other hunters must solve, even the last one in. */
function passTurn(game: Game, at: Position): void {
  const seats = at.triesLeft.map((_, step) => (at.turn + 1 + step) % at.triesLeft.length);
  const stillIn = seats.filter((seat) => at.triesLeft[seat]);
  if (stillIn.length < minesIn(game.setup)) at.winners = stillIn;
  else at.turn = stillIn[0] as number;
}

function isBetween(number: number, low: number, high: number): boolean {
  return Number.isInteger(number) && number >= low && number <= high;
}

export function isSoundSetup({ kind, names, tries, isRandom, diamond, blackbody }: Setup): boolean {
  return (
    ["shared", "duel", "master"].includes(kind) &&
    isBetween(names.length, 1, MAX_HUNTERS) &&
    names.every((name) => typeof name === "string") &&
    isBetween(tries, 0, MAX_TRIES) &&
    [isRandom, diamond, blackbody].every((flag) => typeof flag === "boolean")
  );
}

/** For a game read back from storage. On some damage it throws. */
export function isSoundGame(game: Game): boolean {
  const { setup, mines, starter } = game;
  return (
    isSoundSetup(setup) &&
    (setup.kind !== "duel" || setup.names.length === 2) &&
    isBetween(starter, 0, setup.names.length - 1) &&
    mines.length <= minesIn(setup) &&
    mines.every((mine) => isWholeMine(mine, piecesInPlay(setup))) &&
    Boolean(positionOf(game))
  );
}
