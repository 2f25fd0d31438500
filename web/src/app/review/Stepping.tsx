import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Frame, Latest, Ticker } from "../../ui/Frame";
import { useChoice, useWide } from "../../ui/hooks";
import { Name } from "../../ui/Name";
import { request, SLOW_WORK } from "../api";
import { useLoaded } from "../asking";
import type { Game } from "../games";
import { Summons } from "../room/Summons";
import { useQuery } from "../router";
import type { Insight, Remark, Review } from "../server.gen";
import { GameBar } from "../TableBar";
import { Keeping } from "./Keeping";
import { Remarks } from "./Remarks";
import { useStill } from "./still";

const ADDRESS_DELAY = 300;

interface Props {
  game: Game;
  review: Review;
  file: Blob;
  /** The reader's own. */
  seat: number | null;
  /** Empty for a game from a file. */
  table: string;
}

export function Stepping({ game, review, file, seat: own, table: id }: Props) {
  const { stills, contenders } = review;
  const last = stills.length - 1;
  const query = useQuery();
  const asked = [query.get("seat"), own].flatMap((each) => (each === null ? [] : [Number(each)]));
  const [seat, setSeat] = useState(
    [...asked, ...contenders].find((s) => contenders.includes(s)) ?? 0,
  );
  const within = (move: number) => Math.min(Math.max(Math.trunc(move) || 0, 0), last);
  const [move, setMove] = useState(within(Number(query.get("move"))));
  const step = (to: number) => setMove(within(to));
  useAddress(move, seat);

  const insights = useMemo(() => new Map<number, Insight | null>(), [file]);
  const [insight, failure, retry] = useLoaded(seat, async () => {
    const sent = { body: file, timeout: SLOW_WORK };
    if (!insights.has(seat))
      insights.set(seat, await request("POST", `reviews/${game.id}/${seat}`, sent));
    return insights.get(seat);
  });
  const [picked, pick] = useChoice<Remark>(seat);
  const remarks = insight?.remarks ?? [];
  const remark = picked?.after === move ? picked : remarks.find((each) => each.after === move);
  const show = (chosen: Remark) => {
    pick(chosen);
    step(chosen.after);
    setListOpen(false);
  };
  const inOrder = [...remarks].sort((a, b) => a.after - b.after);
  const coming = remark
    ? inOrder[inOrder.indexOf(remark) + 1]
    : inOrder.find((r) => r.after > move);

  const isWide = useWide();
  const [isListOpen, setListOpen] = useState(false);
  const table = useStill(game, review, move);
  const first = table.fresh[0]?.n ?? Number.POSITIVE_INFINITY;
  const told = table.log.filter((line) => line.n >= first && !line.isHeading);
  const list = <Remarks {...{ insight, failure, retry, remark }} onShow={show} />;
  const isCut = move === last && !table.result;

  return (
    <div class="reviewing" style={{ "--beat": `${table.beat}ms` }}>
      <GameBar game={game} log={table.log} options={review.options}>
        <Keeping game={game} file={file} table={id} />
      </GameBar>
      <Frame
        isDeciding={false}
        version={move}
        chips={
          <fieldset class="chips" aria-label="Whose play to review">
            {contenders.map((each) => (
              <Button key={each} kind="chip" pressed={each === seat} onTap={() => setSeat(each)}>
                <Name>{table.voice.name(each)}</Name>
              </Button>
            ))}
          </fieldset>
        }
        ticker={
          <Ticker alert={table.explanation}>
            <Latest text={move ? told.map((line) => line.text).join(" ") : "The game begins."} />
          </Ticker>
        }
        headline={headlineOf(move, last, remark)}
        detail={
          remark?.text ??
          (isCut ? "The record stops here, before the end of the game." : insight?.summary)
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
              <div class="afters">
                <Button kind="button small" onTap={() => setListOpen(true)}>
                  Where it turned
                </Button>
                <Button
                  kind="button small"
                  dim={!coming}
                  onTap={() => (coming ? show(coming) : setListOpen(true))}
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
        <game.drawn.Opened table={table} seat={seat} remark={remark ?? null} />
      </Frame>
      {id && <Summons id={id} />}
      {isListOpen && (
        <Dialog title={insight?.title ?? "Where it turned"} onClose={() => setListOpen(false)}>
          {list}
        </Dialog>
      )}
    </div>
  );
}

function headlineOf(move: number, last: number, remark?: Remark): string {
  if (remark && remark.move > move) return `Before move ${remark.move}.`;
  return move ? `Move ${move} of ${last}.` : "The secrets are open.";
}

/** So that a reload, or the link, leads to the same move. Browsers ration changes of address. */
function useAddress(move: number, seat: number): void {
  useEffect(() => {
    const row = new URLSearchParams(location.search).get("row");
    const query = `?${row ? `row=${row}&` : ""}move=${move}&seat=${seat}`;
    const write = () => history.replaceState(history.state, "", query);
    const timer = setTimeout(write, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [move, seat]);
}
