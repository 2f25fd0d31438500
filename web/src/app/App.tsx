import "./pages.css";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "./api";
import { type Game, loadGames } from "./games";
import { Home } from "./Home";
import { NewTable } from "./NewTable";
import { Problem } from "./Page";
import { RulesPage } from "./RulesPage";
import { usePath } from "./router";
import { TablePage } from "./TablePage";

export function App() {
  const [, page, name = ""] = usePath().split("/");
  const [games, setGames] = useState<Game[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    loadGames().then(setGames, (refusal: Refusal) => setFailure(refusal.message));
  }, []);

  if (failure) return <Problem title="prismbox cannot start">{failure}</Problem>;
  if (!games) return null;
  if (!page) return <Home games={games} />;
  if (page === "t") return <TablePage key={name} id={name} games={games} />;
  const extras = games.find((each) => each.id === page)?.drawn.extras;
  const extra = extras?.pages.find((each) => each.id === name);
  if (extra) return <extra.Page />;
  const game = games.find((each) => each.id === name);
  if (!game) return <Problem title="No such game">There is no game at this address.</Problem>;
  return page === "new" ? <NewTable key={name} game={game} /> : <RulesPage game={game} />;
}
