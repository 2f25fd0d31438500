import { Button, Confirm } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { Stage } from "../../../ui/table/Stage";
import { listed } from "../../../ui/words";
import { COVERS, LAST_ROUND, SIZES, SmallIcon } from "../pieces/pyramids";
import type { CluesTable } from "../types.gen";
import { Board } from "./Board";
import { ColourAids } from "./ColourAids";
import { type DraftGuess, Palette, uncoveredSmalls, useDraftGuess } from "./Palette";
import { Results } from "./Results";
import { Standing } from "./Standing";

export function Table({ table }: { table: CluesTable }) {
  const reveal =
    table.interlude ?? (table.result && table.events.findLast((each) => each.type === "reveal"));
  return reveal?.type === "reveal" ? (
    <Results key={reveal.n} table={table} reveal={reveal} />
  ) : (
    <Playing table={table} />
  );
}

function Playing({ table }: { table: CluesTable }) {
  const { view, seat } = table;
  const guess = useDraftGuess(table);
  // The action names the piece, so the choice lapses if a rival lifts it first.
  const [picked, pick] = useScopedState<string>(`${view.number} ${view.round}`);
  const lift = picked && table.legal.includes(picked) ? picked : null;
  const lifted = view.nests[Number(lift?.split(" ")[1]) - 1];
  const mayLift = table.legal.some((action) => action.startsWith("lift"));
  const isIn = seat !== null && !guess.isFinal && !view.forfeited.includes(seat);

  return (
    <Stage
      table={table}
      chip={(each) => <Standing table={table} seat={each} />}
      headline={headlineOf(table)}
      detail={
        lifted
          ? `Everyone will see which ${SIZES[lifted.lifted + 1]} is under it.`
          : detailOf(table, mayLift, isIn, guess.displaced)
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
      <Board table={table} lift={lift} onPick={pick} />
      <ColourAids table={table} nest={lifted && view.nests.indexOf(lifted)} />
      {seat !== null && <Palette table={table} guess={guess} />}
    </Stage>
  );
}

function GuessButton({
  table,
  guess,
  isPrimary,
}: {
  table: CluesTable;
  guess: DraftGuess;
  isPrimary: boolean;
}) {
  const [isConfirming, setConfirming] = useScopedState<boolean>(table.view.round);
  const { ticked, seen } = guess;
  const action = `guess ${ticked.join(" ")}`;
  const isLegal = table.legal.includes(action);
  const ask = () => {
    if (isLegal) setConfirming(true);
    else if (ticked.length === COVERS) table.explainWhyNot(action);
    else table.explain("Tick the four small colours that you think are under the covers.");
  };
  const omitted = seen.filter((colour) => !ticked.includes(colour));
  const impossible = uncoveredSmalls(table).filter((colour) => ticked.includes(colour));
  return (
    <>
      <Button primary={isPrimary} dim={!isLegal} onTap={ask}>
        {ticked.length === COVERS ? "Guess these four" : `Guess (${ticked.length} of ${COVERS})`}
      </Button>
      {isConfirming && (
        <Confirm
          title="Make this guess?"
          yes="Guess"
          onYes={() => table.play(action)}
          onClose={() => setConfirming(false)}
        >
          <div class="final-guess">
            {ticked.map((colour) => (
              <span key={colour}>
                <SmallIcon colour={colour} />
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

function headlineOf(table: CluesTable): string {
  const { view, seat, toAct, voice } = table;
  const when = `Round ${view.round} of ${LAST_ROUND}`;
  if (seat !== null && toAct.includes(seat)) return `${when}: your turn.`;
  return toAct.length > 1
    ? `${when}: waiting for ${voice.all(toAct)}.`
    : `${when}: ${voice.whose(toAct[0] ?? 0)} turn.`;
}

function detailOf(
  { view, legal, seat, events }: CluesTable,
  mayLift: boolean,
  isIn: boolean,
  displaced: string[],
): string {
  if (seat === null) return "Each player lifts a pyramid, or guesses.";
  if (!isIn)
    return view.forfeited.includes(seat) ? "You are out of this game." : "Your guess is in.";
  if (!legal.length) return "The covers hide the four small colours that are in no nest.";
  if (view.late) return "You missed the timer: guess now.";
  if (view.round === 1) return "What do the covers hide? Lift for a clue, or guess.";
  const saw = events.findLast((event) => event.type === "saw");
  if (saw && displaced.length)
    return `Your new cover hides ${saw.colour}, so your guess drops ${listed(displaced)}.`;
  const news = saw ? `Your new cover hides ${saw.colour}. ` : "";
  return news + (mayLift ? "Lift a pyramid, or guess." : "Now tick four colours, and guess.");
}
