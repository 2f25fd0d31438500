import { useState } from "preact/hooks";
import type { Game } from "../../app/games";
import { ErrorMessage, ErrorPage, NarrowPage } from "../../app/Page";
import { go, useQuery } from "../../app/router";
import { t } from "../../locales";
import { transport } from "../../transport";
import { useAsking, useLoaded } from "../../transport/hooks";
import { FileButton } from "../../ui/controls";
import { type LoadedReview, ReviewTable } from "./ReviewTable";
import { fileOf, finishedGame } from "./records";

/** The server's limit. It is checked here too, since the server cuts a longer upload off. */
const MAX_MEGABYTES = 1;

type Opened = LoadedReview & { hasTable?: boolean };

async function loadFile(file: Blob, seat: number | null = null): Promise<LoadedReview> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(
      t("The file is larger than {size, number} MB, which is more than a review takes.", {
        size: MAX_MEGABYTES,
      }),
    );
  const review = await transport.call("review", { file });
  return { file, review, seat };
}

async function loadTable(id: string): Promise<Opened> {
  const { record, seat, hasTable } = await finishedGame(id);
  return { ...(await loadFile(fileOf(record), seat)), hasTable };
}

/** Reviews a finished table's game, a row of a study, or a record from a file. */
export function ReviewPage({ id, games }: { id: string; games: Game[] }) {
  // Back and Forward change only the query, so reading it here also redraws the page for them.
  const row = useQuery().get("row");
  const source = id || (row && `row ${row}`);
  // The file is held in the history entry, so it survives a reload and fills no storage.
  const historyFile = history.state?.file ? new Blob([history.state.file]) : null;
  const [chosen, setChosen] = useState<LoadedReview | null>(null);
  const [loaded, failure] = useLoaded(source || Boolean(historyFile && !chosen), async () => {
    if (id) return loadTable(id);
    // The server has the row's bots play the game again, which takes an expert a while.
    if (row) return loadFile(fileOf(await transport.call("study_record", { row })));
    return historyFile && !chosen ? loadFile(historyFile) : null;
  });
  const opened: Opened | null | undefined = (historyFile && chosen) || loaded;

  if (failure && source)
    return <ErrorPage title={t("This game cannot be reviewed")}>{failure}</ErrorPage>;
  if (!source && (!historyFile || (failure && !chosen)))
    return <FileChooser failure={historyFile && failure} onOpen={setChosen} />;
  if (!opened)
    return (
      <NarrowPage title={t("[a page that steps through a finished game] Review")}>
        <p class="panel loading" role="status">
          {t("Replaying the game…")}
        </p>
      </NarrowPage>
    );
  const game = games.find((each) => each.id === opened.review.game);
  if (!game)
    return (
      <ErrorPage title={t("[an error's title: the game has no pictures] No drawing")}>
        {t("This page cannot show that game.")}
      </ErrorPage>
    );
  return <ReviewTable {...opened} game={game} table={opened.hasTable ? id : ""} />;
}

interface ChooserProps {
  failure: string | null;
  onOpen(opened: LoadedReview): void;
}

function FileChooser({ failure, onOpen }: ChooserProps) {
  const [ask, refusal, isBusy] = useAsking();
  const choose = (file: File) =>
    ask(async () => {
      const opened = await loadFile(file);
      go("/review?file", { state: { file: await file.arrayBuffer() } });
      onOpen(opened);
    });
  return (
    <NarrowPage title={t("[a page that steps through a finished game] Review")}>
      <section class="panel">
        <h2 class="large">{t("[a saved game's file] Open a record")}</h2>
        <p>
          {t(
            "Step through a game that was saved from a review, the terminal or Python, with its secrets open.",
          )}
        </p>
        <FileButton kind="button primary" onFile={choose}>
          {isBusy ? t("Replaying the game…") : t("Choose a file")}
        </FileButton>
        <ErrorMessage message={refusal ?? failure} />
      </section>
    </NarrowPage>
  );
}
