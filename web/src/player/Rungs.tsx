/** A list of opponents to choose from. */

import type { ComponentChildren } from "preact";
import type { Game } from "../app/games";
import { t, verbatim } from "../locales";
import { Button } from "../ui/controls";
import { Face } from "../ui/table/Face";
import { ratingNumber } from "./words";

interface Props<T> {
  game: Game;
  /** The choices that come before the rungs. */
  others: [choice: T, title: string, note: string][];
  chosen: T | string;
  onChoose(choice: T | string): void;
}

/** Lists a game's rungs, the gentlest first. */
export function Rungs<T extends string | null>({ game, others, chosen, onChoose }: Props<T>) {
  const row = (choice: T | string, children: ComponentChildren) => (
    <li key={choice}>
      <Button kind="rung" pressed={choice === chosen} onTap={() => onChoose(choice)}>
        {children}
      </Button>
    </li>
  );
  return (
    <ul class="ladder">
      {others.map(([choice, title, note]) =>
        row(
          choice,
          <>
            <b>{title}</b> <span class="note">{note}</span>
          </>,
        ),
      )}
      {game.ladder.map(({ level, name, rating, manner }) =>
        row(
          level,
          <>
            <Face name={name} level={level} />
            <b>
              {verbatim(name)} <small>{t("{level, level}", { level })}</small>
            </b>{" "}
            <em>{ratingNumber(rating)}</em> <span class="note">{manner}</span>
          </>,
        ),
      )}
    </ul>
  );
}
