import { useRef } from "preact/hooks";
import { classes } from "../../ui/classes";
import { ARROWS } from "../../ui/roving";
import { speak } from "../../ui/speech";
import { Touch } from "../../ui/Touch";
import { answerTo, Board } from "./Board";
import type { Drafting } from "./draft";
import { type Drag, useDragging } from "./dragging";
import { Gem, outlineOf, Ray, TRAVEL_SECONDS, UNIT } from "./drawing";
import { type Tool, Tools, turningRoom } from "./GemTools";
import {
  boundsOf,
  CELLS,
  cellName,
  cornersOf,
  flipped,
  HEIGHT,
  heldAt,
  isInGrid,
  type Mine,
  movedTo,
  type Point,
  placing,
  turned,
  WIDTH,
} from "./geometry";
import { contentsOf, gemInWords } from "./naming";
import { faultsIn } from "./placement";
import { type Answer, isWave, QuizMaster } from "./tracer";

const TRAY = { top: HEIGHT + 1.15, height: 1.5, left: -0.95, width: WIDTH + 1.9 };

/** The gem whose tools show. While it is in hand, the next tap on the grid puts it there. */
export interface Chosen {
  piece: string;
  isInHand: boolean;
  /** Where it was chosen. Its tools stay there, under the finger, while it turns. */
  at?: Point[];
  /** What was selected until the tap on the gem selected the cell beneath it. */
  displaced?: string | null;
}

interface Props {
  pieces: string[];
  draft: Drafting;
  answers: Answer[];
  selected: string | null;
  onSelect(question: string | null): void;
  chosen: Chosen | null;
  onChoose(chosen: Chosen | null): void;
  isLit: boolean;
  lit?: string[];
  /** In a lesson: the hidden mine, through which the latest wave is traced. */
  truth?: Mine;
  hasPencil: boolean;
}

/** A board with a tray of gems to arrange on it. */
export function Sheet({
  pieces,
  draft,
  answers,
  selected,
  onSelect,
  chosen,
  onChoose,
  isLit,
  lit,
  truth,
  hasPencil,
}: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const shapeOf = (piece: string) => draft.mine[piece] ?? draft.tray[piece] ?? cornersOf(piece);
  const reselect = () => chosen?.displaced !== undefined && onSelect(chosen.displaced);
  const put = ({ piece, corners }: Drag) => {
    const tray = { ...draft.tray, [piece]: movedTo(corners ?? shapeOf(piece), [0, 0]) };
    draft.change({ mine: withGem(draft.mine, { piece, corners }), tray });
    reselect();
    onChoose(corners && { piece, isInHand: false, at: corners });
    speak(gemInWords(piece, corners ?? undefined));
  };
  const { drag, press, takePress } = useDragging(svg, put);
  const mine = drag ? withGem(draft.mine, drag) : draft.mine;
  const atFault = faultsIn(mine).flatMap((fault) => fault.pieces);

  const tapCell = (name: string) => {
    if (chosen?.isInHand) {
      const { piece } = chosen;
      const corners = heldAt(shapeOf(piece), CELLS.get(name) as Point);
      const stays = piece in mine && placing(piece, corners) === placing(piece, shapeOf(piece));
      return stays ? onChoose(null) : put({ piece, corners });
    }
    onChoose(null);
    if (!hasPencil) return onSelect(name);
    const others = draft.marks.filter((mark) => mark !== name);
    draft.change({ marks: others.length < draft.marks.length ? others : [...others, name] });
  };
  const tapGem = (piece: string) => {
    const at = takePress();
    if (at === "dragged") return;
    const cell = at?.map(Math.floor) as Point | undefined;
    const name = cell && isInGrid(cell) ? cellName(cell) : null;
    const isHeld = chosen?.isInHand && chosen.piece === piece;
    if (name && (chosen?.isInHand ? isHeld || !(chosen.piece in mine) : hasPencil))
      return tapCell(name);
    if (name) onSelect(name);
    const displaced = chosen?.displaced === undefined ? selected : chosen.displaced;
    onChoose(isHeld ? null : { piece, isInHand: true, at: mine[piece], displaced });
  };
  const reshape = (piece: string, how: (corners: Point[]) => Point[]) => {
    const place = piece in mine ? "mine" : "tray";
    const corners = how(shapeOf(piece));
    draft.change({ [place]: { ...draft[place], [piece]: corners } });
    reselect();
    speak(piece in mine ? gemInWords(piece, corners) : "Turned in the tray.");
  };
  /** From the tray, an arrow key brings the gem to the selected cell, or else to the middle. */
  const steer = (piece: string, key: string): boolean => {
    const [arrow, how] = [ARROWS[key], { t: turned, f: flipped }[key.toLowerCase()]];
    const shape = shapeOf(piece);
    const { left, top } = boundsOf(shape);
    const start = CELLS.get(selected ?? "") ?? [WIDTH / 2 - 1, HEIGHT / 2 - 1];
    if (how) reshape(piece, how);
    else if (key === "Delete" || key === "Backspace") put({ piece, corners: null });
    else if (!arrow) return false;
    else if (piece in mine)
      put({ piece, corners: movedTo(shape, [left + arrow[0], top + arrow[1]]) });
    else put({ piece, corners: heldAt(shape, start) });
    return true;
  };

  const slot = TRAY.width / pieces.length;
  const slotMiddle = (piece: string) => TRAY.left + (pieces.indexOf(piece) + 0.5) * slot;
  const question = answerTo(selected, answers)?.question ?? selected;
  const latest = answers.at(-1)?.question;
  const tools = chosen && !drag && (
    <Tools
      beside={chosen.at ? turningRoom(chosen.at) : [[slotMiddle(chosen.piece), TRAY.top]]}
      tools={[
        ["Turn", () => reshape(chosen.piece, turned)],
        ["Flip", () => reshape(chosen.piece, flipped)],
        ...(chosen.piece in mine
          ? [["Remove", () => put({ piece: chosen.piece, corners: null })] as Tool]
          : []),
      ]}
    />
  );

  return (
    <Board
      label="Your sheet"
      svg={svg}
      answers={answers}
      selected={selected}
      isLit={isLit}
      lit={lit}
      contents={{
        ...Object.fromEntries(draft.marks.map((name) => [name, "crossed out"])),
        ...contentsOf(mine),
      }}
      onCell={tapCell}
      onLabel={(name) => {
        onChoose(null);
        onSelect(name);
      }}
      hasQuickCells={chosen?.isInHand}
      below={TRAY.height + 0.15}
      top={tools}
    >
      <rect
        class="tray"
        x={TRAY.left * UNIT}
        y={TRAY.top * UNIT}
        width={TRAY.width * UNIT}
        height={TRAY.height * UNIT}
        rx="12"
      />
      {pieces.map((piece) => {
        const placed = mine[piece];
        const corners = placed ?? movedTo(shapeOf(piece), [0, 0]);
        const { width, height } = boundsOf(corners);
        const scale = Math.min(0.55, (slot - 0.3) / width, (TRAY.height - 0.3) / height);
        const middle = `${slotMiddle(piece) * UNIT} ${(TRAY.top + TRAY.height / 2) * UNIT}`;
        const inTray = `translate(${middle}) scale(${scale}) translate(${(-width / 2) * UNIT} ${(-height / 2) * UNIT})`;
        return (
          <g key={piece}>
            {placed && (
              <text class="slot" transform={`translate(${middle})`}>
                ✓
              </text>
            )}
            <Touch
              kind={classes("gem repeatable", { placed, "at-fault": atFault.includes(piece) })}
              label={gemInWords(piece, placed)}
              isStop
              onKey={(key) => steer(piece, key)}
              data-piece={piece}
              data-corners={corners.join(" ")}
              chosen={chosen?.piece === piece}
              onPointerDown={(event) => press(event, piece, shapeOf(piece), Boolean(placed))}
              onTap={() => tapGem(piece)}
            >
              {placed ? (
                <polygon class="halo" points={outlineOf(corners)} />
              ) : (
                <rect
                  class="halo"
                  transform={`translate(${middle})`}
                  x={(-slot / 2) * UNIT}
                  y={(-TRAY.height / 2) * UNIT}
                  width={slot * UNIT}
                  height={TRAY.height * UNIT}
                  rx="12"
                />
              )}
              <g transform={placed ? undefined : inTray}>
                <Gem piece={piece} corners={corners} isInTray={!placed} />
              </g>
            </Touch>
          </g>
        );
      })}
      {draft.marks.map((name) => {
        const [x, y] = CELLS.get(name) ?? [0, 0];
        return (
          <path
            key={name}
            class="pencil"
            d={`M${x * UNIT + 14} ${y * UNIT + 14}l12 12m0-12-12 12`}
          />
        );
      })}
      {truth && latest && isWave(latest) && (
        <Ray
          key={latest}
          legs={new QuizMaster(truth).trace(latest).legs}
          seconds={TRAVEL_SECONDS}
        />
      )}
      {!truth &&
        question &&
        isWave(question) &&
        !wouldMislead(answerTo(question, answers), mine) && (
          <g class={answerTo(question, answers) ? undefined : "untested"}>
            <Ray legs={new QuizMaster(mine).trace(question).legs} />
          </g>
        )}
    </Board>
  );
}

/** Across an empty sheet a wave runs straight, which would pass for the real one's route. */
function wouldMislead(answer: Answer | undefined, mine: Mine): boolean {
  return Boolean(answer && !Object.keys(mine).length && !new QuizMaster(mine).fits(answer));
}

function withGem(mine: Mine, { piece, corners }: Drag): Mine {
  const { [piece]: _, ...others } = mine;
  return corners ? { ...others, [piece]: corners } : others;
}
