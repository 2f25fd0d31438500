import "./clues.css";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { useChoice, useSteps } from "../../ui/hooks";
import { GoOn, Stage } from "../../ui/Stage";
import { capital, listed } from "../../ui/words";
import { Instruments } from "./Instruments";
import { LightTable } from "./LightTable";
import type { CluesTable, Reveal } from "./narration";
import { bareSmalls, type Guess, Palette, useGuess } from "./Palette";
import { COVERS, LAST_ROUND, SIZES, Small } from "./pyramids";
import { REVEAL_STEPS, Revealed } from "./Revealed";

export function Table({ table }: { table: CluesTable }) {
  const reveal =
    table.interlude ?? (table.result && table.events.findLast((each) => each.type === "reveal"));
  return reveal?.type === "reveal" ? (
    <Ending key={reveal.n} table={table} reveal={reveal} />
  ) : (
    <Game table={table} />
  );
}

function isMatch({ options }: CluesTable): boolean {
  return options.games > 1 || options.target > 0;
}

function Ending({ table, reveal }: { table: CluesTable; reveal: Reveal }) {
  const [step, showAll] = useSteps(reveal, REVEAL_STEPS, table.beat * 0.9);
  const isRevealing = step < REVEAL_STEPS;
  const rule = isMatch(table)
    ? "A point a colour, and a bonus for all four."
    : "The most right wins; of equals, the earlier guess.";
  return (
    <Stage
      table={table}
      isRevealing={isRevealing}
      headline={isRevealing ? "The guessing is over." : `The covers hid ${listed(reveal.covers)}.`}
      detail={isRevealing ? "Now everything is lifted." : rule}
      actions={
        isRevealing ? (
          <Button onTap={showAll}>Show all</Button>
        ) : (
          <GoOn table={table}>Next game</GoOn>
        )
      }
    >
      <Revealed table={table} reveal={reveal} step={step} />
    </Stage>
  );
}

function Game({ table }: { table: CluesTable }) {
  const { view, seat } = table;
  const guess = useGuess(table);
  // The action names the piece, so the choice lapses if a rival lifts it first.
  const [picked, pick] = useChoice<string>(`${view.number} ${view.round}`);
  const lift = picked && table.legal.includes(picked) ? picked : null;
  const lifted = view.nests[Number(lift?.split(" ")[1]) - 1];
  const mayLift = table.legal.some((action) => action.startsWith("lift"));
  const isIn = seat !== null && !guess.isFinal && !view.forfeited.includes(seat);

  return (
    <Stage
      table={table}
      chip={(each) => standing(table, each)}
      headline={headlineOf(table)}
      detail={
        lifted
          ? `Everyone will see which ${SIZES[lifted.lifted + 1]} is under it.`
          : adviceFor(table, mayLift, isIn)
      }
      actions={
        isIn && (
          <>
            {view.round < LAST_ROUND && !view.late && (
              <Button
                primary
                dim={!lift}
                onTap={() =>
                  lift
                    ? table.play(lift)
                    : mayLift
                      ? table.explain("First tap a nest.")
                      : table.explainWhyNot()
                }
              >
                {lifted ? `Lift the ${lifted.colours[lifted.lifted]}` : "Lift a pyramid"}
              </Button>
            )}
            <GuessButton table={table} guess={guess} isPrimary={!lift} />
          </>
        )
      }
    >
      <LightTable table={table} lift={lift} onPick={pick} />
      <Instruments table={table} nest={lifted && view.nests.indexOf(lifted)} />
      {seat !== null && <Palette table={table} guess={guess} />}
    </Stage>
  );
}

function standing(table: CluesTable, seat: number): string {
  const { view } = table;
  const hasGuessed = view.guesses.some((guess) => guess.seat === seat);
  const state = hasGuessed ? "✓" : view.forfeited.includes(seat) && "out";
  return [isMatch(table) && String(view.totals[seat]), state].filter(Boolean).join(" ");
}

function headlineOf(table: CluesTable): string {
  const { view, seat, toAct, voice, options } = table;
  const game = isMatch(table)
    ? `game ${view.number}${options.target ? "" : ` of ${options.games}`}, `
    : "";
  const when = capital(`${game}round ${view.round}${game ? "" : ` of ${LAST_ROUND}`}`);
  if (seat !== null && toAct.includes(seat)) return `${when}: your turn.`;
  return toAct.length > 1
    ? `${when}: waiting for ${voice.all(toAct)}.`
    : `${when}: ${voice.whose(toAct[0] ?? 0)} turn.`;
}

function adviceFor(
  { view, legal, seat, events }: CluesTable,
  mayLift: boolean,
  isIn: boolean,
): string {
  if (seat === null) return "Each player lifts a pyramid, or guesses.";
  if (!isIn)
    return view.forfeited.includes(seat) ? "You are out of this game." : "Your guess is in.";
  if (!legal.length) return "The covers hide the four small colours that are in no nest.";
  if (view.late) return "You missed the timer: guess now.";
  if (view.round === 1) return "What do the four covers hide? Lift a pyramid for a clue, or guess.";
  const saw = events.findLast((event) => event.type === "saw");
  const news = saw ? `Your new cover hides ${saw.colour}. ` : "";
  return news + (mayLift ? "Lift a pyramid, or guess." : "Now tick four colours, and guess.");
}

function GuessButton({
  table,
  guess,
  isPrimary,
}: {
  table: CluesTable;
  guess: Guess;
  isPrimary: boolean;
}) {
  const [isAsking, setAsking] = useChoice<boolean>(table.view.round);
  const { ticked, seen } = guess;
  const action = `guess ${ticked.join(" ")}`;
  const isLegal = table.legal.includes(action);
  const ask = () => {
    if (isLegal) setAsking(true);
    else if (ticked.length === COVERS) table.explainWhyNot(action);
    else table.explain("Tick the four small colours that you think are under the covers.");
  };
  const omitted = seen.filter((colour) => !ticked.includes(colour));
  const impossible = bareSmalls(table).filter((colour) => ticked.includes(colour));
  return (
    <>
      <Button primary={isPrimary} dim={!isLegal} onTap={ask}>
        {ticked.length === COVERS ? "Guess these four" : `Guess (${ticked.length} of ${COVERS})`}
      </Button>
      {isAsking && (
        <Confirm
          title="Make this guess?"
          yes="Guess"
          onYes={() => table.play(action)}
          onClose={() => setAsking(false)}
        >
          <div class="final-guess">
            {ticked.map((colour) => (
              <span key={colour}>
                <Small colour={colour} />
                {colour}
              </span>
            ))}
          </div>
          {omitted.length > 0 && <p class="warning">You saw {listed(omitted)} under a cover.</p>}
          {impossible.length > 0 && (
            <p class="warning">You can see {listed(impossible)} in a nest.</p>
          )}
          <p>
            A guess is final, and ends your turns in this game. Between equal guesses, the earlier
            one counts for more.
          </p>
        </Confirm>
      )}
    </>
  );
}
