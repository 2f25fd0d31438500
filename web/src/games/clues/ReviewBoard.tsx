import { t } from "../../locales";
import { Scroller } from "../../ui/controls";
import { PlayerName, SeatFace } from "../../ui/table/Players";
import type { ReviewBoardProps } from "../../ui/table/types";
import { Board } from "./table/Board";
import { ColourAids } from "./table/ColourAids";
import { GuessedColours, REVEAL_STEPS, Reveal } from "./table/Results";
import type { CluesEvent, CluesView, Options } from "./types.gen";

/** A position in a review: the board with every piece named, and the guesses made so far. */
export function ReviewBoard({ table }: ReviewBoardProps<CluesView, CluesEvent, Options>) {
  const { view, voice, newEvents } = table;
  const reveal = newEvents.find((event) => event.type === "reveal");
  // The move that ends a game also deals the next. `review.py` puts no remark there.
  if (reveal) return <Reveal table={table} reveal={reveal} step={REVEAL_STEPS} />;
  return (
    <>
      <Board table={table} lift={null} onPick={() => {}} />
      <ColourAids table={table} />
      <Scroller kind="review-guesses" label={t("Guesses so far")}>
        {view.guesses.map(({ seat, colours }) => (
          <p key={seat}>
            <SeatFace table={table} seat={seat} />
            <PlayerName>{voice.name(seat)}</PlayerName>
            <GuessedColours colours={colours ?? []} covers={view.covers} />
          </p>
        ))}
        {!view.guesses.length && <p class="note">{t("Nobody has guessed yet.")}</p>}
      </Scroller>
    </>
  );
}
