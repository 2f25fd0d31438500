import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { useStored } from "../../../ui/storage";
import { colourName } from "../../../ui/words";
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
    if (submitted) return table.explain(t("Your guess is final."));
    if (!ticked.includes(colour) && ticked.length >= COVERS) {
      return table.explain(t("A guess names four colours. Untick one first."));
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
    <fieldset class="palette" aria-label={t("Your guess")}>
      {guess.colours.map((colour) => {
        const isTicked = guess.ticked.includes(colour);
        const isSeen = guess.seen.includes(colour);
        const name = colourName(colour);
        const known = isSeen
          ? t("[a colour, under a cover; keep it short] seen")
          : bare.includes(colour) && t("in a nest");
        return (
          <Button
            key={colour}
            kind={classes("colour", { excluded: bare.includes(colour), final: guess.isFinal })}
            label={known ? `${name}, ${known}` : name}
            pressed={isTicked}
            onTap={() => guess.toggle(colour)}
          >
            <SmallIcon colour={colour} />
            <span>{name}</span>
            {isTicked && <i class="tick">✓</i>}
            {isSeen && <i class="seen">{known}</i>}
          </Button>
        );
      })}
    </fieldset>
  );
}
