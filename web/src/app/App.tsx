import "./pages.css";
import { useEffect } from "preact/hooks";
import { catchFocus } from "../ui/focus";
import { useLoaded } from "./asking";
import { NewTable } from "./form/NewTable";
import { loadGames } from "./games";
import { Home } from "./Home";
import { LessonPage } from "./lesson/LessonPage";
import { Problem } from "./Page";
import { PrintPage } from "./print/PrintPage";
import { RulesPage } from "./RulesPage";
import { ReviewPage } from "./review/ReviewPage";
import { usePath } from "./router";
import { TablePage } from "./TablePage";

export function App() {
  const path = usePath();
  const [, page, name = ""] = path.split("/");
  const [games, failure] = useLoaded(null, loadGames);
  useEffect(() => catchFocus("main"), [path]);

  if (failure) return <Problem title="prismbox cannot start">{failure}</Problem>;
  if (!games) return null;
  if (!page) return <Home games={games} />;
  if (page === "t") return <TablePage key={name} id={name} games={games} />;
  if (page === "review") return <ReviewPage key={name} id={name} games={games} />;
  const extras = games.find((each) => each.id === page)?.drawn.extras;
  const extra = extras?.pages.find((each) => each.id === name);
  if (extra) return <extra.Page />;
  const game = games.find((each) => each.id === name);
  if (!game) return <Problem title="No such game">There is no game at this address.</Problem>;
  if (page === "learn") return <LessonPage key={name} game={game} />;
  if (page === "print") return <PrintPage game={game} />;
  return page === "new" ? <NewTable key={name} game={game} /> : <RulesPage game={game} />;
}
