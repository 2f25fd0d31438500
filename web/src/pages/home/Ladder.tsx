import type { Game } from "../../app/games";
import {
  ALONE,
  canPlayAlone,
  choiceKey,
  ownChoice,
  rungOf,
  usualChoice,
} from "../../player/opponents";
import { Rungs } from "../../player/Rungs";
import { useStanding } from "../../player/standing";
import { ratingWords } from "../../player/words";
import { useStored } from "../../ui/storage";

/** Chooses whom Play now seats. */
export function Ladder({ game, onChoose }: { game: Game; onChoose(): void }) {
  const [, setChoice] = useStored<string | null>(choiceKey(game), null);
  const { rating } = useStanding(game.id);
  const usual = rungOf(game, usualChoice(game));
  const usualWords = () => {
    if (!usual) return "On your own until you have solved a mine, and then a rival.";
    return rating
      ? `Your rating is ${ratingWords(rating)}, so that is ${usual.name} for now.`
      : `You have no rating yet, so that is ${usual.name} for now.`;
  };
  const others: [string | null, string, string][] = [[null, "Whoever suits me", usualWords()]];
  if (canPlayAlone(game)) others.push([ALONE, "On my own", "With hints, and not rated."]);
  const choose = (choice: string | null) => {
    setChoice(choice);
    onChoose();
  };
  return <Rungs game={game} others={others} chosen={ownChoice(game)} onChoose={choose} />;
}
