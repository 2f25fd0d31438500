import { type Game, queryOf } from "../../app/games";
import { Bar, ErrorPage, GameScope } from "../../app/Page";
import { Link, useQuery } from "../../app/router";
import { t } from "../../locales";
import { transport } from "../../transport";
import { useLoaded } from "../../transport/hooks";
import { PrintView } from "./Sheets";

/** The print-and-play page. It takes the same query as a link to the form. */
export function PrintPage({ game }: { game: Game }) {
  const query = String(useQuery());
  const args = { game_id: game.id, query };
  const [data, failure] = useLoaded(JSON.stringify(args), () => transport.call("print_data", args));
  if (failure) {
    return (
      <ErrorPage
        title={t("This cannot be printed")}
        exit={[t("Set up a table"), `/new/${game.id}`]}
      >
        {failure}
      </ErrorPage>
    );
  }
  return (
    <GameScope game={game}>
      <Bar title={t("Print and play")} />
      {data && (
        <PrintView data={data}>
          <Link to={`/new/${game.id}?${queryOf(game, data.options)}`} kind="button">
            {t("Change the options")}
          </Link>
        </PrintView>
      )}
    </GameScope>
  );
}
