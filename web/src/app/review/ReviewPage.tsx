import "./review.css";
import { useState } from "preact/hooks";
import { FileButton } from "../../ui/FileButton";
import { request, SLOW_WORK } from "../api";
import { useAsking, useLoaded } from "../asking";
import { type Game, HUMAN } from "../games";
import { Bar, Problem, Refused, Working } from "../Page";
import { go, useQuery } from "../router";
import { heldAt } from "../seats";
import type { Review, Snapshot } from "../server.gen";
import { Stepping } from "./Stepping";

/** The same as the server's limit, which would cut a longer upload off. */
const MAX_MEGABYTES = 1;

interface Opened {
  file: Blob;
  review: Review;
  seat: number | null;
}

async function open(file: Blob, seat: number | null = null): Promise<Opened> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(
      `The file is larger than ${MAX_MEGABYTES} MB, which is more than a review takes.`,
    );
  const review = await request<Review>("POST", "reviews", { body: file, timeout: SLOW_WORK });
  return { file, review, seat };
}

async function openTable(id: string): Promise<Opened> {
  const record = await request<object>("GET", `tables/${id}/record`);
  const look = (token?: string) => request<Snapshot>("GET", `tables/${id}`, { token });
  const { seats, seat } = await look(heldAt(id)?.token).catch(() => look());
  const names = seats.map((each) => each.name);
  const bots = seats.map(({ kind }) => (kind === HUMAN ? null : kind));
  return open(fileOf({ ...record, names, bots }), seat);
}

async function openRow(row: string): Promise<Opened> {
  // Its bots play the game again, which takes an expert a while.
  const path = `rows/${encodeURIComponent(row)}`;
  return open(fileOf(await request<object>("GET", path, { timeout: SLOW_WORK })));
}

function fileOf(record: object): Blob {
  return new Blob([JSON.stringify(record)], { type: "application/json" });
}

/** A finished table's game, a row of a study, or one from a file. */
export function ReviewPage({ id, games }: { id: string; games: Game[] }) {
  // Back and Forward change the query alone, so this is what follows them.
  const row = useQuery().get("row");
  const served = id || (row && `row ${row}`);
  // The file rides in the history entry, so that a reload keeps it and nothing is left behind.
  const kept = history.state instanceof ArrayBuffer ? new Blob([history.state]) : null;
  const [chosen, setChosen] = useState<Opened | null>(null);
  const [loaded, failure] = useLoaded(served || Boolean(kept && !chosen), async () => {
    if (id) return openTable(id);
    if (row) return openRow(row);
    return kept && !chosen ? open(kept) : null;
  });
  const opened = (kept && chosen) || loaded;

  if (failure && served) return <Problem title="This game cannot be reviewed">{failure}</Problem>;
  if (!served && (!kept || (failure && !chosen)))
    return <Opening failure={kept && failure} onOpen={setChosen} />;
  if (!opened) return <Working title="Review">Replaying the game…</Working>;
  const game = games.find((each) => each.id === opened.review.game);
  if (!game) return <Problem title="No drawing">This page cannot show that game.</Problem>;
  return <Stepping {...opened} game={game} table={id} />;
}

function Opening({ failure, onOpen }: { failure: string | null; onOpen(opened: Opened): void }) {
  const [ask, refusal, isBusy] = useAsking();
  const choose = (file: File) =>
    ask(async () => {
      const opened = await open(file);
      go("/review?file", { state: await file.arrayBuffer() });
      onOpen(opened);
    });
  return (
    <>
      <Bar title="Review" />
      <main class="page narrow">
        <section class="panel">
          <h2 class="large">Open a record</h2>
          <p>
            Step through a game that was saved from a review, the terminal or Python, with its
            secrets open.
          </p>
          <FileButton kind="button primary" onFile={choose}>
            {isBusy ? "Replaying the game…" : "Choose a file"}
          </FileButton>
          <Refused message={refusal ?? failure} />
        </section>
      </main>
    </>
  );
}
