import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { currentPath } from "../app/address";
import { ErrorPage, GameScope, updateTab } from "../app/Page";
import { useAddressPart } from "../app/router";
import { loadGames } from "../games";
import { t } from "../locales";
import { useLoaded } from "../transport/hooks";
import { restoreFocus } from "../ui/access/focus";
import { start } from "../ui/start";
import { DailyPage } from "./daily/DailyPage";
import { HistoryPage } from "./history/HistoryPage";
import { Home, RulesPage } from "./home/Home";
import { LessonPage } from "./lesson/LessonPage";
import { NewTable } from "./new/NewTable";
import { PlaytestHome } from "./playtest/PlaytestHome";
import { PrintPage } from "./print/PrintPage";
import { ReviewPage } from "./review/ReviewPage";
import { TablePage } from "./table/TablePage";
import { PACES, usePace } from "./table/useTable";

/** Draws the page, and anything that an edition shows over it. */
export function showApp(overlay?: ComponentChildren): void {
  // The icon's relative link must become absolute before the router changes the address.
  updateTab();
  start([<App key="app" />, overlay]);
}

function App() {
  const path = useAddressPart(currentPath);
  const [, page, name = ""] = path.split("/");
  const [games, failure] = useLoaded(null, loadGames);
  const [pace] = usePace();
  useEffect(() => restoreFocus("main"), [path]);

  if (failure) return <ErrorPage title={t("prismbox cannot start")}>{failure}</ErrorPage>;
  if (!games) return null;
  const tested = games.find((each) => each.playtest_seats > 0);
  if (!page) return tested ? <PlaytestHome game={tested} games={games} /> : <Home games={games} />;
  if (page === "t") return <TablePage key={name} id={name} games={games} />;
  if (page === "review") return <ReviewPage key={name} id={name} games={games} />;
  if (page === "history") return <HistoryPage games={games} />;
  const owner = games.find((each) => each.id === page);
  const extra = owner?.ui.extraPages?.pages.find((each) => each.id === name);
  if (owner && extra)
    return (
      <GameScope game={owner} style={{ "--beat": `${PACES[pace]}ms` }}>
        <extra.Page game={owner} />
      </GameScope>
    );
  if (owner?.ui.daily && name === "daily") return <DailyPage key={page} game={owner} />;
  const game = games.find((each) => each.id === name);
  if (!game)
    return (
      <ErrorPage title={t("No such game")}>{t("There is no game at this address.")}</ErrorPage>
    );
  if (page === "learn") return <LessonPage key={name} game={game} />;
  if (page === "print") return <PrintPage game={game} />;
  return page === "new" ? <NewTable key={name} game={game} /> : <RulesPage game={game} />;
}
