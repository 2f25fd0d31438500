import type { ComponentChildren } from "preact";
import type { Game } from "../../app/games";
import {
  ALONE,
  canPlayAlone,
  choiceKey,
  ownChoice,
  rungOf,
  usualChoice,
} from "../../player/opponents";
import { useStanding } from "../../player/standing";
import { ratingWords } from "../../player/words";
import { Button } from "../../ui/controls";
import { useStored } from "../../ui/storage";
import { Face } from "../../ui/table/Face";
import { formatNumber } from "../../ui/words";

/** Lists a game's opponents, the gentlest first. A tap chooses whom Play now seats. */
export function Ladder({ game, onChoose }: { game: Game; onChoose(): void }) {
  const [, setChoice] = useStored<string | null>(choiceKey(game), null);
  const { rating } = useStanding(game.id);
  const usual = rungOf(game, usualChoice(game));
  const row = (choice: string | null, children: ComponentChildren) => (
    <li key={choice}>
      <Button
        kind="rung"
        pressed={choice === ownChoice(game)}
        onTap={() => {
          setChoice(choice);
          onChoose();
        }}
      >
        {children}
      </Button>
    </li>
  );
  const usualWords = () => {
    if (!usual) return "On your own until you have solved a mine, and then a rival.";
    return rating
      ? `Your rating is ${ratingWords(rating)}, so that is ${usual.name} for now.`
      : `You have no rating yet, so that is ${usual.name} for now.`;
  };
  return (
    <ul class="ladder">
      {row(
        null,
        <>
          <b>Whoever suits me</b> <span class="note">{usualWords()}</span>
        </>,
      )}
      {canPlayAlone(game) &&
        row(
          ALONE,
          <>
            <b>On my own</b> <span class="note">With hints, and not rated.</span>
          </>,
        )}
      {game.ladder.map(({ level, name, rating, manner }) =>
        row(
          level,
          <>
            <Face name={name} level={level} />
            <b>
              {name} <small>{level}</small>
            </b>{" "}
            <em>{formatNumber(rating)}</em> <span class="note">{manner}</span>
          </>,
        ),
      )}
    </ul>
  );
}
