/** The sentence that says whose turn it is and what they must decide. */
import { counted } from "../../ui/words";
import { pieceName } from "./geometry";
import type { WavesTable } from "./narration";
import { rolesAt } from "./roles";

export function headlineOf({ view, toAct, seat, voice }: WavesTable): string {
  if (seat !== null && toAct.includes(seat)) {
    return view.building
      ? "Build your mine."
      : view.solvers.length
        ? "Your last turn."
        : "Your turn.";
  }
  if (view.building) return `${voice.says(toAct, "are", "is")} building a mine.`;
  return `${voice.possessive(toAct[0] ?? 0)} turn.`;
}

export interface Working {
  inHand: string | null;
  hasPencil: boolean;
  answers: number;
  misfits: number;
  missing: number;
}

export function adviceFor(
  table: WavesTable,
  { inHand, hasPencil, answers, misfits, missing }: Working,
): string {
  const { view, seat } = table;
  const { isHunter, triesLeft } = rolesAt(table);
  const isMyTurn = seat !== null && table.toAct.includes(seat);
  if (inHand) return `Tap the grid to put the ${pieceName(inHand)} there, or drag it.`;
  if (view.building && isMyTurn) {
    return missing
      ? "Drag each gem onto the grid, or take a random mine."
      : "Tap a label to try a wave, then hide the mine.";
  }
  if (view.building) return "The hunt begins when the gems are hidden.";
  if (seat !== null && !isHunter(seat))
    return "You are quiz master, and the table answers for you.";
  if (seat !== null && triesLeft(seat) === 0) return "You are out of tries. The others hunt on.";
  if (hasPencil) return "The pencil is on: tap cells to cross them out.";
  const own = table.events.findLast((event) => "seat" in event && event.seat === seat);
  if (seat !== null && own?.type === "solution" && !own.right)
    return `Your solution was wrong. You have ${counted(triesLeft(seat), "try", "tries")} left.`;
  if (!isMyTurn) return "Meanwhile, try gems on your sheet.";
  if (view.solvers.length) return "Your rival has solved. A right solution now is a draw.";
  if (!answers)
    return "Find the hidden gems: tap a label to send in a wave, or a cell to ask about it.";
  if (!missing && !misfits) return "Your draft fits every answer. Solve, or ask more to be sure.";
  return "Pick a label or a cell. Drag gems onto the grid to fit the answers.";
}

export function summaryOf({ view, voice, seat }: WavesTable, hasDraft: boolean): string {
  const solved = view.solvers.map(
    (each) =>
      `${voice.name(each)} solved it after ${counted(view.players[each]?.questions ?? 0, "question")}.`,
  );
  const missed = view.players.flatMap(({ misses }, each) =>
    misses && !view.solvers.includes(each) ? [each] : [],
  );
  const how = solved.length
    ? solved.join(" ")
    : missed.length
      ? `${voice.all(missed)} gave a wrong solution.`
      : "";
  const showsDraft = hasDraft && seat !== null && !view.solvers.includes(seat);
  return `${how} ${showsDraft ? "Dashes show what you misplaced." : "Tap any label to see its wave."}`;
}
