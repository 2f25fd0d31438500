import { useEffect, useMemo, useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import type { Game } from "../../app/games";
import { ErrorMessage, GameScope } from "../../app/Page";
import { Link, useQuery } from "../../app/router";
import { transport } from "../../transport";
import type { Insight, Outcome, Remark, Review, ReviewPosition } from "../../transport/calls.gen";
import { useLoaded } from "../../transport/hooks";
import { classes } from "../../ui/classes";
import { Button, Dialog, DialogButton } from "../../ui/controls";
import { updateEntry } from "../../ui/history";
import { useExplanation, useScopedState, useWide } from "../../ui/hooks";
import { narrate, newLinesOf } from "../../ui/table/lines";
import { PlayerLabel } from "../../ui/table/Players";
import { LatestMove, StageLayout, StatusLine } from "../../ui/table/StageLayout";
import { HUMAN, type Numbered, type Table } from "../../ui/table/types";
import { Voice } from "../../ui/words";
import { LinkWithQrCode } from "../room/Invite";
import { RoomNotice } from "../room/RoomNotice";
import { GameBar } from "../table/TableBar";

const ADDRESS_DELAY = 300;

export interface LoadedReview {
  review: Review;
  file: Blob;
  /** The seat that this browser played, if any. */
  seat: number | null;
}

interface Props extends LoadedReview {
  game: Game;
  /** The table's id. It is empty for a game from a file. */
  table: string;
}

/** Steps through a game's moves, with its secrets open and remarks on one seat's play. */
export function ReviewTable({ game, review, file, seat: own, table: id }: Props) {
  const { positions, contenders } = review;
  const last = positions.length - 1;
  const query = useQuery();
  const asked = [query.get("seat"), own].flatMap((each) => (each === null ? [] : [Number(each)]));
  const [seat, setSeat] = useState(
    [...asked, ...contenders].find((s) => contenders.includes(s)) ?? 0,
  );
  const clamped = (move: number) => Math.min(Math.max(Math.trunc(move) || 0, 0), last);
  const [move, setMove] = useState(clamped(Number(query.get("move"))));
  const step = (to: number) => setMove(clamped(to));
  usePositionInAddress(move, seat);

  const insights = useMemo(() => new Map<number, Insight | null>(), [file]);
  const [insight, failure, retry] = useLoaded(seat, async () => {
    const args = { game_id: game.id, seat, file, own_seat: own ?? undefined };
    if (!insights.has(seat)) insights.set(seat, await transport.call("insight", args));
    return insights.get(seat);
  });
  const [picked, pick] = useScopedState<Remark>(seat);
  const remarks = insight?.remarks ?? [];
  const remark = picked?.after === move ? picked : remarks.find((each) => each.after === move);
  const show = (chosen: Remark) => {
    pick(chosen);
    step(chosen.after);
    setListOpen(false);
  };
  const inOrder = [...remarks].sort((a, b) => a.after - b.after);
  const nextRemark = remark
    ? inOrder[inOrder.indexOf(remark) + 1]
    : inOrder.find((r) => r.after > move);

  const isWide = useWide();
  const [isListOpen, setListOpen] = useState(false);
  const table = useReviewTable(game, review, move, own);
  const lines = newLinesOf(table);
  const list = <Remarks {...{ insight, failure, retry, remark }} onShow={show} />;
  const endsEarly = move === last && !table.result;

  return (
    <GameScope game={game} class="reviewing" style={{ "--beat": `${table.beat}ms` }}>
      <GameBar game={game} log={table.log} options={review.options}>
        <SaveButton game={game} file={file} table={id} />
      </GameBar>
      <StageLayout
        isDeciding={false}
        version={move}
        chips={
          <fieldset class="chips" aria-label="Whose play to review">
            {contenders.map((each) => (
              <Button key={each} kind="chip" pressed={each === seat} onTap={() => setSeat(each)}>
                <PlayerLabel table={table} seat={each} />
              </Button>
            ))}
          </fieldset>
        }
        status={
          <StatusLine alert={table.explanation}>
            <LatestMove
              text={move ? lines.map((line) => line.text).join(" ") : "The game begins."}
            />
          </StatusLine>
        }
        headline={headlineOf(move, last, remark)}
        detail={
          remark?.text ??
          (endsEarly ? "The record stops here, before the end of the game." : insight?.summary)
        }
        actions={
          <>
            <Button
              kind="button back repeatable"
              label="Back a move"
              dim={!move}
              onTap={() => step(move - 1)}
            >
              ‹
            </Button>
            <input
              type="range"
              aria-label="Move"
              min={0}
              max={last}
              value={move}
              onInput={(event) => step(event.currentTarget.valueAsNumber)}
            />
            <Button
              kind="button on repeatable"
              label="Next move"
              primary
              dim={move === last}
              onTap={() => step(move + 1)}
            >
              ›
            </Button>
            {!isWide && (
              <div class="second-row">
                <Button kind="button small" onTap={() => setListOpen(true)}>
                  Where it turned
                </Button>
                <Button
                  kind="button small"
                  dim={!nextRemark}
                  onTap={() => (nextRemark ? show(nextRemark) : setListOpen(true))}
                >
                  Next key move
                </Button>
              </div>
            )}
          </>
        }
        aside={
          isWide && (
            <section class="panel remarks-panel">
              <h2>{insight?.title ?? "Where it turned"}</h2>
              {list}
            </section>
          )
        }
      >
        <game.ui.ReviewBoard table={table} seat={seat} remark={remark ?? null} />
      </StageLayout>
      {id && <RoomNotice id={id} />}
      {isListOpen && (
        <Dialog title={insight?.title ?? "Where it turned"} onClose={() => setListOpen(false)}>
          {list}
        </Dialog>
      )}
    </GameScope>
  );
}

function headlineOf(move: number, last: number, remark?: Remark): string {
  if (remark && remark.move > move) return `Before move ${remark.move}.`;
  return move ? `Move ${move} of ${last}.` : "The secrets are open.";
}

/** Writes the move and seat into the address. It waits, as browsers limit how often that changes. */
function usePositionInAddress(move: number, seat: number): void {
  useEffect(() => {
    const row = new URLSearchParams(location.search).get("row");
    const query = `?${row ? `row=${row}&` : ""}move=${move}&seat=${seat}`;
    const write = () => updateEntry({}, query + location.hash);
    const timer = setTimeout(write, ADDRESS_DELAY);
    // Chromium loses an entry's state, and so the file, if it is written while a reload begins.
    const cancel = () => clearTimeout(timer);
    addEventListener("beforeunload", cancel);
    return () => {
      cancel();
      removeEventListener("beforeunload", cancel);
    };
  }, [move, seat]);
}

const BEAT = 500;

/** Returns the position after `move` moves, as a table at which nothing can be played. */
function useReviewTable(game: Game, review: Review, move: number, own: number | null): Table {
  const { positions, names, bots, options } = review;
  const { view, events: fresh } = positions[move] as ReviewPosition;
  const voice = new Voice(names, own);
  const events = useMemo(
    () =>
      positions.slice(0, move + 1).flatMap((position) => position.events) as Numbered<unknown>[],
    [positions, move],
  );
  const log = useMemo(() => narrate(game.ui, events, voice), [events]);
  const [explanation, explain] = useExplanation(move);
  return {
    id: "review",
    key: (name) => `review.${name}`,
    seat: null,
    seats: names.map((name, seat) => ({ name, kind: bots[seat] ?? HUMAN, connected: true })),
    options,
    view,
    before: positions[move - 1]?.view ?? null,
    events,
    newEvents: fresh as Numbered<unknown>[],
    log,
    voice,
    toAct: view.to_act as number[],
    legal: [],
    previews: {},
    version: move,
    result: view.result as Outcome | null,
    deadline: null,
    beat: BEAT,
    interlude: null,
    endInterlude: () => {},
    play: () => {},
    explain,
    explainWhyNot: () => explain("This is a review, so nothing can be played."),
    skip: null,
    explanation,
    cue: null,
    dock: {},
  };
}

interface RemarksProps {
  /** It is undefined while the server works it out, and null if the game has no analysis. */
  insight: Insight | null | undefined;
  failure: string | null;
  retry(): void;
  remark: Remark | undefined;
  onShow(remark: Remark): void;
}

/** Lists a seat's key moves. Each has a bar for its value, and leads to its position. */
function Remarks({ insight, failure, retry, remark, onShow }: RemarksProps) {
  if (failure) {
    return (
      <>
        <ErrorMessage message={failure} />
        <Button onTap={retry}>Try again</Button>
      </>
    );
  }
  if (insight === undefined)
    return <p class="note loading">Weighing the moves. You can step through them meanwhile.</p>;
  if (insight === null) return <p class="note">This game has no analysis.</p>;
  const percent = (share: number) => `${100 * share}%`;
  return (
    <>
      <p>{insight.summary}</p>
      {insight.remarks.length > 0 && <p class="note">{insight.caption}</p>}
      <ol class="remarks">
        {insight.remarks.map((each, at) => (
          <li key={at}>
            <Button
              kind={classes("remark", { "turning-point": each.value === null })}
              pressed={each === remark}
              onTap={() => onShow(each)}
            >
              <span>{each.label}</span>
              <b>{each.figure}</b>
              {each.value !== null && (
                <span class="bar-track">
                  <i style={{ width: percent(each.value) }} />
                  {each.best !== null && <u style={{ left: percent(each.best) }} />}
                </span>
              )}
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Opens a dialog with the game's record to download, and the link to its review. */
function SaveButton({ game, file, table }: Pick<Props, "game" | "file" | "table">) {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const link = () => transport.call("invite", { table_id: table, review: true });
  return (
    <DialogButton kind="nav" label="Save" title="Keep this game">
      <a class="button primary" href={address} download={`${game.id}-${table || "game"}.json`}>
        Save the record
      </a>
      <p class="note">It opens again from the home page, on this or any other prismbox.</p>
      {table && (
        <>
          {!IS_OFFLINE && <h3>Its link</h3>}
          {!IS_OFFLINE && <LinkWithQrCode label="Link to this review" load={link} />}
          <Link to={`/t/${table}`} kind="button">
            Back to the table
          </Link>
        </>
      )}
    </DialogButton>
  );
}
