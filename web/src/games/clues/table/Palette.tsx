import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { useStored } from "../../../ui/storage";
import { COVERS, coloursIn, SmallIcon } from "../pieces/pyramids";
import type { CluesTable } from "../types.gen";
import { type Changes, draftOf, toggled } from "./draft";

export interface DraftGuess {
  colours: string[];
  ticked: string[];
  /** The player's ticks that colours seen since have pushed out. */
  displaced: string[];
  seen: string[];
  isFinal: boolean;
  toggle(colour: string): void;
}

/** Keeps the draft in browser storage. Colours that the player has seen start ticked. */
export function useDraftGuess(table: CluesTable): DraftGuess {
  const { view } = table;
  const [changes, keep] = useStored<Changes>(table.key(`guess ${view.number}`), {});
  const colours = coloursIn(table.options);
  const seen = view.covers.filter((colour) => colour !== null);
  const submitted = view.guesses.find((guess) => guess.seat === table.seat)?.colours;
  const draft = draftOf(changes, seen, uncoveredSmalls(table));
  const ticked = submitted ?? colours.filter((colour) => draft.ticked.includes(colour));
  const toggle = (colour: string) => {
    if (submitted) return table.explain("Your guess is final.");
    if (!ticked.includes(colour) && ticked.length >= COVERS) {
      return table.explain("A guess names four colours. Untick one first.");
    }
    keep(toggled(draft.ticked, seen, colour));
  };
  return { ...draft, colours, ticked, seen, isFinal: Boolean(submitted), toggle };
}

export function uncoveredSmalls({ view }: CluesTable): string[] {
  return view.nests.flatMap((nest) => (nest.lifted === 2 ? nest.colours.slice(2) : []));
}

export function Palette({ table, guess }: { table: CluesTable; guess: DraftGuess }) {
  const bare = uncoveredSmalls(table);
  return (
    <fieldset class="palette" aria-label="Your guess">
      {guess.colours.map((colour) => {
        const isTicked = guess.ticked.includes(colour);
        const known = guess.seen.includes(colour)
          ? "seen"
          : bare.includes(colour)
            ? "in a nest"
            : null;
        return (
          <Button
            key={colour}
            kind={classes("colour", { excluded: bare.includes(colour), final: guess.isFinal })}
            label={known ? `${colour}, ${known}` : colour}
            pressed={isTicked}
            onTap={() => guess.toggle(colour)}
          >
            <SmallIcon colour={colour} />
            <span>{colour}</span>
            {isTicked && <i class="tick">✓</i>}
            {known === "seen" && <i class="seen">seen</i>}
          </Button>
        );
      })}
    </fieldset>
  );
}
