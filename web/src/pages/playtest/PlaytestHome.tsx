import { useState } from "preact/hooks";
import type { Game } from "../../app/games";
import { Bar, ErrorMessage, GameScope } from "../../app/Page";
import { t } from "../../locales";
import { useAsking } from "../../transport/hooks";
import { openPlaytest } from "../../transport/seats";
import { OwnNameField, Segments } from "../../ui/controls";
import { ContinueLink, OpenTables, useOpenTables } from "../home/OpenTables";
import { SettingsButton } from "../settings/Settings";
import { Recorded } from "./Recorded";

/** The home page of a server that runs a blind playtest. Its rules come only with a table. */
export function PlaytestHome({ game, games }: { game: Game; games: Game[] }) {
  const listing = useOpenTables(games);
  const [people, setPeople] = useState(1);
  const [ask, refusal] = useAsking();
  const submit = (event: Event) => {
    event.preventDefault();
    ask(() => openPlaytest(people));
  };
  const counts = Array.from({ length: game.playtest_seats }, (_, at) => at + 1);
  return (
    <>
      <Bar>
        <ContinueLink {...listing} />
        <SettingsButton />
      </Bar>
      <main class="page playtest-home">
        <form class="panel" onSubmit={submit}>
          <GameScope game={game} class="game-picture">
            <game.ui.Picture />
          </GameScope>
          <h1>{t("Help to test {title}", { title: game.title })}</h1>
          <p>{game.blurb}</p>
          <Recorded />
          <OwnNameField />
          {counts.length > 1 && (
            <div class="field">
              <span>{t("[how many] People")}</span>
              <Segments
                label={t("How many people play")}
                choices={counts.map((count) => [count, String(count)])}
                chosen={people}
                onChoose={setPeople}
              />
            </div>
          )}
          <p class="note">
            {people > 1 ? t("You get a link for the others.") : t("Only you.")}{" "}
            {t("Bots take any other seats.")}
          </p>
          <ErrorMessage message={refusal} />
          <button type="submit" class="button primary">
            {people > 1 ? t("Open a table and invite") : t("Start the game")}
          </button>
        </form>
        <OpenTables games={games} {...listing} />
      </main>
    </>
  );
}
