import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../app/games";
import { GameScope } from "../../app/Page";
import { useQuery } from "../../app/router";
import { t } from "../../locales";
import { transport } from "../../transport";
import type { Insight, Remark, Review } from "../../transport/calls.gen";
import { useLoaded } from "../../transport/hooks";
import { Button, Dialog } from "../../ui/controls";
import { updateEntry } from "../../ui/history";
import { useScopedState, useWide } from "../../ui/hooks";
import { newLinesOf } from "../../ui/table/lines";
import { PlayerLabel } from "../../ui/table/Players";
import { LatestMove, StageLayout, StatusLine } from "../../ui/table/StageLayout";
import type { Table } from "../../ui/table/types";
import { RoomNotice } from "../room/RoomNotice";
import { GameBar } from "../table/TableBar";
import { Remarks } from "./Remarks";
import { moveToRetry } from "./retryMove";
import { SaveButton } from "./SaveButton";
import { useTryAgain } from "./tryAgain";
import { useReviewTable } from "./useReviewTable";

const ADDRESS_DELAY = 300;
const WHERE_IT_TURNED = t("[the list of a game's key moves] Where it turned");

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
  const writeAddress = usePositionInAddress(move, seat);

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
  const listTitle = insight?.title ?? WHERE_IT_TURNED;
  const list = <Remarks {...{ insight, failure, retry, remark }} onShow={show} />;
  const endsEarly = move === last && !table.result;
  const [tryAgain, isDealing] = useTryAgain(game, table.explain);
  const retried = moveToRetry(positions, seat, move, remark);
  const startRetry = () => {
    if (retried === null) return table.explain(whyNoRetry(table, seat));
    // Back must lead to this position, though the address has yet to be written.
    writeAddress();
    tryAgain({ seat, move: retried }, async () => file);
  };

  return (
    <GameScope game={game} class="reviewing" style={{ "--beat": `${table.beat}ms` }}>
      <GameBar game={game} log={table.log} options={review.options}>
        <SaveButton game={game} file={file} table={id} />
      </GameBar>
      <StageLayout
        isDeciding={false}
        version={move}
        chips={
          <fieldset class="chips" aria-label={t("Whose play to review")}>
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
              text={move ? lines.map((line) => line.text).join(" ") : t("The game begins.")}
            />
          </StatusLine>
        }
        headline={headlineOf(move, last, remark)}
        detail={
          remark?.text ??
          (endsEarly ? t("The record stops here, before the end of the game.") : insight?.summary)
        }
        actions={
          <>
            <Button
              kind="button back repeatable"
              label={t("Back a move")}
              dim={!move}
              onTap={() => step(move - 1)}
            >
              ‹
            </Button>
            <input
              type="range"
              aria-label={t("[a slider that picks one of the game's moves] Move")}
              min={0}
              max={last}
              value={move}
              onInput={(event) => step(event.currentTarget.valueAsNumber)}
            />
            <Button
              kind="button on repeatable"
              label={t("Next move")}
              primary
              dim={move === last}
              onTap={() => step(move + 1)}
            >
              ›
            </Button>
            {(!isWide || review.can_try_again) && (
              <div class="second-row">
                {!isWide && (
                  <>
                    <Button kind="button small" onTap={() => setListOpen(true)}>
                      {WHERE_IT_TURNED}
                    </Button>
                    <Button
                      kind="button small"
                      dim={!nextRemark}
                      onTap={() => (nextRemark ? show(nextRemark) : setListOpen(true))}
                    >
                      {t("Next key move")}
                    </Button>
                  </>
                )}
                {review.can_try_again && (
                  <Button kind="button small" dim={retried === null} onTap={startRetry}>
                    {isDealing ? t("Dealing afresh…") : t("Try again from here")}
                  </Button>
                )}
              </div>
            )}
          </>
        }
        aside={
          isWide && (
            <section class="panel remarks-panel">
              <h2>{listTitle}</h2>
              {list}
            </section>
          )
        }
      >
        <game.ui.ReviewBoard table={table} seat={seat} remark={remark ?? null} />
      </StageLayout>
      {id && <RoomNotice id={id} />}
      {isListOpen && (
        <Dialog title={listTitle} onClose={() => setListOpen(false)}>
          {list}
        </Dialog>
      )}
    </GameScope>
  );
}

function headlineOf(move: number, last: number, remark?: Remark): string {
  if (remark && remark.move > move) return t("Before move {move, number}.", { move: remark.move });
  return move
    ? t("Move {move, number} of {last, number}.", { move, last })
    : t("The secrets are open.");
}

function whyNoRetry({ result, voice }: Table, seat: number): string {
  if (result) return t("The game is over here. Go back a move or more.");
  return t(
    `{who, select, You {It is not your turn here. Go to one of your turns.}
    other {It is not {who, player}'s turn here. Go to one of their turns.}}`,
    { who: voice.who(seat) },
  );
}

/**
 * Writes the move and seat into the address. It waits, as browsers limit how often that changes,
 * and returns a function that writes them at once.
 */
function usePositionInAddress(move: number, seat: number): () => void {
  const write = () => {
    const row = new URLSearchParams(location.search).get("row");
    updateEntry({}, `?${row ? `row=${row}&` : ""}move=${move}&seat=${seat}${location.hash}`);
  };
  useLayoutEffect(() => {
    const timer = setTimeout(write, ADDRESS_DELAY);
    // Chromium loses an entry's state, and so the file, if it is written while a reload begins.
    const cancel = () => clearTimeout(timer);
    addEventListener("beforeunload", cancel);
    return () => {
      cancel();
      removeEventListener("beforeunload", cancel);
    };
  }, [move, seat]);
  return write;
}
