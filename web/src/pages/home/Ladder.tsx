import type { Game } from "../../app/games";
import { t } from "../../locales";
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
    if (!usual) return t("On your own until you have solved a mine, and then a rival.");
    return rating
      ? t(
          "[who is the bot that suits you] Your rating is {rating}, so that is {who, name} for now.",
          { rating: ratingWords(rating), who: usual.name },
        )
      : t(
          "[who is the bot that suits you] You have no rating yet, so that is {who, name} for now.",
          { who: usual.name },
        );
  };
  const others: [string | null, string, string][] = [
    [null, t("[as an opponent] Whoever suits me"), usualWords()],
  ];
  if (canPlayAlone(game)) others.push([ALONE, t("On my own"), t("With hints, and not rated.")]);
  const choose = (choice: string | null) => {
    setChoice(choice);
    onChoose();
  };
  return <Rungs game={game} others={others} chosen={ownChoice(game)} onChoose={choose} />;
}
