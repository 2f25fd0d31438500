import { request } from "../api";
import { useLoaded } from "../asking";
import type { Game } from "../games";
import { queryOf } from "../options";
import { Bar, Problem } from "../Page";
import { Link, useQuery } from "../router";
import type { Kit } from "../server.gen";
import { PrintKit } from "./PrintKit";

/** Its query is that of a link to the form. */
export function PrintPage({ game }: { game: Game }) {
  const query = String(useQuery());
  const path = `games/${game.id}/kit?${query}`;
  const [kit, failure] = useLoaded(path, () => request<Kit>("GET", path));
  if (failure) {
    return (
      <Problem title="This cannot be printed" way={["Set up a table", `/new/${game.id}`]}>
        {failure}
      </Problem>
    );
  }
  return (
    <>
      <Bar title="Print and play" />
      {kit && (
        <PrintKit kit={kit}>
          <Link to={`/new/${game.id}?${queryOf(game, kit.options)}`} kind="button">
            Change the options
          </Link>
        </PrintKit>
      )}
    </>
  );
}
