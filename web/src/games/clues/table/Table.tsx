import { t } from "../../../locales";
import { Button, Confirm } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { Stage } from "../../../ui/table/Stage";
import { colourName } from "../../../ui/words";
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
          ? t(
              "Everyone will see which {size, select, medium {medium} other {small}} is under it.",
              { size: SIZES[lifted.lifted + 1] },
            )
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
                      ? table.explain(t("First tap a nest."))
                      : table.explainWhyNot()
                }
              >
                {lifted
                  ? t("[pyramid] Lift the {colour, colour}", {
                      colour: lifted.colours[lifted.lifted],
                    })
                  : t("Lift a pyramid")}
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
    else table.explain(t("Tick the four small colours that you think are under the covers."));
  };
  const omitted = seen.filter((colour) => !ticked.includes(colour));
  const impossible = uncoveredSmalls(table).filter((colour) => ticked.includes(colour));
  return (
    <>
      <Button primary={isPrimary} dim={!isLegal} onTap={ask}>
        {ticked.length === COVERS
          ? t("Guess these four")
          : t("[verb] Guess ({ticked, number} of {covers, number})", {
              ticked: ticked.length,
              covers: COVERS,
            })}
      </Button>
      {isConfirming && (
        <Confirm
          title={t("Make this guess?")}
          yes={t("[verb] Guess")}
          onYes={() => table.play(action)}
          onClose={() => setConfirming(false)}
        >
          <div class="final-guess">
            {ticked.map((colour) => (
              <span key={colour}>
                <SmallIcon colour={colour} />
                {colourName(colour)}
              </span>
            ))}
          </div>
          {omitted.length > 0 && (
            <p class="warning">
              {t("You saw {colours, colour} under a cover.", { colours: omitted })}
            </p>
          )}
          {impossible.length > 0 && (
            <p class="warning">
              {t("You can see {colours, colour} in a nest.", { colours: impossible })}
            </p>
          )}
          <p>
            {t(
              `A guess is final, and ends your turns in this game. Between equal guesses, the
              earlier one counts for more.`,
            )}
          </p>
        </Confirm>
      )}
    </>
  );
}

function headlineOf({ view: { round }, seat, toAct, voice }: CluesTable): string {
  const own = toAct.find((each) => each === seat);
  if (own === undefined && toAct.length > 1)
    return t("Round {round} of {rounds}: waiting for {who, name}.", {
      round,
      rounds: LAST_ROUND,
      who: voice.group(toAct),
    });
  return t(
    "Round {round} of {rounds}: {who, select, You {your turn} other {{who, name}'s turn}}.",
    { round, rounds: LAST_ROUND, who: voice.who(own ?? toAct[0] ?? 0) },
  );
}

function detailOf(
  { view, legal, seat, events }: CluesTable,
  mayLift: boolean,
  isIn: boolean,
  displaced: string[],
): string {
  if (seat === null) return t("Each player lifts a pyramid, or guesses.");
  if (!isIn)
    return view.forfeited.includes(seat) ? t("You are out of this game.") : t("Your guess is in.");
  if (!legal.length) return t("The covers hide the four small colours that are in no nest.");
  if (view.late) return t("You missed the timer: guess now.");
  if (view.round === 1) return t("What do the covers hide? Lift for a clue, or guess.");
  const saw = events.findLast((event) => event.type === "saw");
  const choice = mayLift ? t("Lift a pyramid, or guess.") : t("Now tick four colours, and guess.");
  if (!saw) return choice;
  const { colour } = saw;
  return displaced.length
    ? t("Your new cover hides {colour, colour}, so your guess drops {displaced, colour}.", {
        colour,
        displaced,
      })
    : `${t("Your new cover hides {colour, colour}.", { colour })} ${choice}`;
}
