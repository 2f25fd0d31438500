import type { Game } from "../../app/games";
import { Bar, ErrorPage, GameScope } from "../../app/Page";
import { Link, useQuery } from "../../app/router";
import { t } from "../../locales";
import { transport } from "../../transport";
import { useLoaded } from "../../transport/hooks";
import { goOn, openTable } from "../../transport/seats";
import type { TableContext } from "../table/TablePage";
import { isPerson, linkedForm, nextForm, nextSeats } from "./form";
import { TableForm } from "./TableForm";

/** Sets up a table. The form is as the player last left it, unless a link's query fills it in. */
export function NewTable({ game }: { game: Game }) {
  const query = String(useQuery());
  const [linked, failure] = useLoaded(query, async () =>
    query ? transport.call("read_link", { game_id: game.id, query }) : null,
  );
  if (failure) {
    return (
      <ErrorPage
        title={t("This link cannot be opened")}
        exit={[t("Set up a table"), `/new/${game.id}`]}
      >
        {failure}
      </ErrorPage>
    );
  }
  return (
    <>
      <Bar title={game.title}>
        <Link to={`/rules/${game.id}`}>{t("Rules")}</Link>
      </Bar>
      <main class="page">
        {!query && <TableForm game={game} onOrder={openTable} />}
        {linked && <TableForm game={game} filledIn={linkedForm(linked)} onOrder={openTable} />}
      </main>
    </>
  );
}

/** The page where a room picks its next game, and then sets that game up. */
export function NextGame({ chosen, ...context }: TableContext & { chosen: string }) {
  const { games, connection, snapshot } = context;
  const game = games.find((each) => each.id === chosen);
  const table = `/t/${connection.id}`;
  const count = nextSeats(snapshot).filter(isPerson).length;
  return (
    <>
      <Bar title={game?.title ?? t("The next game")}>
        <Link to={game ? `${table}?next` : table}>{t("[to the page before] Back")}</Link>
      </Bar>
      <main class="page">
        {game ? (
          <TableForm
            key={game.id}
            room={snapshot}
            game={game}
            filledIn={nextForm(game, snapshot, context.game)}
            onOrder={(order) => goOn(connection, order)}
          />
        ) : (
          <ul class="choice-of-games">
            {games.map((each) => {
              const { id, title, blurb, player_counts, ui } = each;
              const most = player_counts.at(-1)?.players ?? count;
              return (
                <li key={id}>
                  <Link to={`${table}?next=${id}`} kind="table-link">
                    <GameScope game={each}>
                      <ui.Picture />
                    </GameScope>
                    <span>
                      <b>{title}</b>
                      <span class="note">{blurb}</span>
                      {count > most && (
                        <span class="warning">
                          {t(
                            "[a game has too few seats for the people here] It seats {most, number} of your {count, number}.",
                            { most, count },
                          )}
                        </span>
                      )}
                    </span>
                  </Link>
                </li>
              );
            })}
          </ul>
        )}
      </main>
    </>
  );
}
