import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useKept } from "../../ui/kept";
import type { CluesTable } from "./narration";
import { COVERS, coloursIn, Small } from "./pyramids";

export interface Guess {
  colours: string[];
  ticked: string[];
  seen: string[];
  isFinal: boolean;
  toggle(colour: string): void;
}

/** The guess being made. Colours that the player has seen start ticked. */
export function useGuess(table: CluesTable): Guess {
  const { view } = table;
  const [set, keep] = useKept<Record<string, boolean>>(table.key(`guess ${view.number}`), {});
  const colours = coloursIn(table.options);
  const seen = view.covers.filter((colour) => colour !== null);
  const made = view.guesses.find((guess) => guess.seat === table.seat)?.colours;
  const ticked = made ?? colours.filter((colour) => set[colour] ?? seen.includes(colour));
  const toggle = (colour: string) => {
    if (made) return table.explain("Your guess is final.");
    if (!ticked.includes(colour) && ticked.length >= COVERS) {
      return table.explain("A guess names four colours. Untick one first.");
    }
    keep({ ...set, [colour]: !ticked.includes(colour) });
  };
  return { colours, ticked, seen, isFinal: Boolean(made), toggle };
}

export function bareSmalls({ view }: CluesTable): string[] {
  return view.nests.flatMap((nest) => (nest.lifted === 2 ? nest.colours.slice(2) : []));
}

export function Palette({ table, guess }: { table: CluesTable; guess: Guess }) {
  const bare = bareSmalls(table);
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
            <Small colour={colour} />
            <span>{colour}</span>
            {isTicked && <i class="tick">✓</i>}
            {known === "seen" && <i class="seen">seen</i>}
          </Button>
        );
      })}
    </fieldset>
  );
}
