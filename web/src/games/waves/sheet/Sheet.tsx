import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../locales";
import { ARROWS } from "../../../ui/access/focus";
import { speak } from "../../../ui/access/speech";
import { classes } from "../../../ui/classes";
import { SvgButton } from "../../../ui/controls/Svg";
import { widthInLetters } from "../../../ui/words";
import { Arrival } from "../board/Arrival";
import { Board, contentsOf, gemInWords } from "../board/Board";
import { Cross, Gem, outlineOf, UNIT } from "../board/drawing";
import { Route } from "../board/Route";
import {
  boundsOf,
  CELLS,
  cellName,
  cornersOf,
  faultsIn,
  flipped,
  HEIGHT,
  heldAt,
  isInGrid,
  type Mine,
  movedTo,
  type Point,
  placeAction,
  turned,
  WIDTH,
} from "../mine/geometry";
import { type Answer, answerTo, QuizMaster } from "../mine/tracer";
import type { SheetState } from "./draft";
import { type Drag, useDragging } from "./dragging";

const TRAY = { top: HEIGHT + 1.15, height: 1.5, left: -0.95, width: WIDTH + 1.9 };

interface Props {
  sheet: SheetState;
  /** Whether answers come from a hidden mine, so that each one's arrival is shown. */
  isHunt?: boolean;
  isLit?: boolean;
  lit?: string[];
  /** The hidden mine, which a lesson gives so that the latest wave's true route is drawn. */
  truth?: Mine;
  /** Cells of space all round the labels. */
  around?: number;
  /** Replaces the selected wave's route. It is given the gems as they lie, even in mid-drag. */
  tracing?(mine: Mine): Tracing;
}

export interface Tracing {
  /** What the labels show. */
  answers: Answer[];
  underGems: ComponentChildren;
  overGems: ComponentChildren;
}

/** A board with a tray of gems to arrange on it. */
export function Sheet({ sheet, isHunt, isLit, lit, truth, around = 0, tracing }: Props) {
  const { pieces, draft, answers, selected, select, chosen, choose, hasPencil } = sheet;
  const svg = useRef<SVGSVGElement>(null);
  const shapeOf = (piece: string) => draft.mine[piece] ?? draft.tray[piece] ?? cornersOf(piece);
  const reselect = () => chosen?.selectedBefore !== undefined && select(chosen.selectedBefore);
  const put = ({ piece, corners }: Drag) => {
    const tray = { ...draft.tray, [piece]: movedTo(corners ?? shapeOf(piece), [0, 0]) };
    draft.change({ mine: withGem(draft.mine, { piece, corners }), tray });
    reselect();
    choose(corners && { piece, isInHand: false, at: corners });
    speak(gemInWords(piece, corners ?? undefined));
  };
  const { drag, press, takePress } = useDragging(svg, put);
  const mine = drag ? withGem(draft.mine, drag) : draft.mine;
  const atFault = faultsIn(mine).flatMap((fault) => fault.pieces);
  const traced = tracing?.(mine);

  const tapCell = (name: string) => {
    if (chosen?.isInHand) {
      const { piece } = chosen;
      const corners = heldAt(shapeOf(piece), CELLS.get(name) as Point);
      const stays =
        piece in mine && placeAction(piece, corners) === placeAction(piece, shapeOf(piece));
      return stays ? choose(null) : put({ piece, corners });
    }
    choose(null);
    if (!hasPencil) return select(name);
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
    if (name) select(name);
    const selectedBefore = chosen?.selectedBefore === undefined ? selected : chosen.selectedBefore;
    choose(isHeld ? null : { piece, isInHand: true, at: mine[piece], selectedBefore });
  };
  const reshape = (piece: string, how: (corners: Point[]) => Point[]) => {
    const place = piece in mine ? "mine" : "tray";
    const corners = how(shapeOf(piece));
    draft.change({ [place]: { ...draft[place], [piece]: corners } });
    reselect();
    speak(piece in mine ? gemInWords(piece, corners) : t("[a gem] Turned in the tray."));
  };
  /** An arrow brings a gem in the tray to the selected cell, or to the middle. */
  const handleKey = (piece: string, key: string): boolean => {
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
  const latest = answers.at(-1)?.question ?? null;
  const tools = chosen && !drag && (
    <Tools
      beside={chosen.at ? turningSquare(chosen.at) : [[slotMiddle(chosen.piece), TRAY.top]]}
      tools={[
        {
          name: t("[rotate a gem; short] Turn"),
          use: () => reshape(chosen.piece, turned),
          isRepeatable: true,
        },
        { name: t("[mirror a gem; short] Flip"), use: () => reshape(chosen.piece, flipped) },
        ...(chosen.piece in mine
          ? [
              {
                name: t("[a gem from the grid; short] Remove"),
                use: () => put({ piece: chosen.piece, corners: null }),
              },
            ]
          : []),
      ]}
    />
  );

  return (
    <Board
      label={t("Your sheet")}
      svg={svg}
      answers={traced?.answers ?? answers}
      around={around}
      selected={selected}
      isLit={isLit}
      lit={lit}
      contents={{
        ...Object.fromEntries(draft.marks.map((name) => [name, t("[a cell] crossed out")])),
        ...contentsOf(mine),
      }}
      onCell={tapCell}
      onLabel={sheet.pick}
      hasQuickCells={chosen?.isInHand}
      below={pieces.length ? TRAY.height + 0.15 : 0}
      top={
        <>
          {isHunt && !truth && <Arrival answers={answers} />}
          {tools}
        </>
      }
    >
      <rect
        class="tray"
        x={(TRAY.left - around) * UNIT}
        y={(TRAY.top + around) * UNIT}
        width={(TRAY.width + 2 * around) * UNIT}
        height={TRAY.height * UNIT}
        rx="12"
      />
      {traced?.underGems}
      {pieces.map((piece) => {
        const placed = mine[piece];
        const corners = placed ?? movedTo(shapeOf(piece), [0, 0]);
        const { width, height } = boundsOf(corners);
        const scale = Math.min(0.55, (slot - 0.3) / width, (TRAY.height - 0.3) / height);
        const middle = `${slotMiddle(piece) * UNIT} ${(TRAY.top + around + TRAY.height / 2) * UNIT}`;
        const inTray = `translate(${middle}) scale(${scale}) translate(${(-width / 2) * UNIT} ${(-height / 2) * UNIT})`;
        return (
          <g key={piece}>
            {placed && (
              <text class="slot" transform={`translate(${middle})`}>
                ✓
              </text>
            )}
            <SvgButton
              kind={classes("gem repeatable", { placed, "at-fault": atFault.includes(piece) })}
              label={gemInWords(piece, placed)}
              isStop
              onKey={(key) => handleKey(piece, key)}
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
            </SvgButton>
          </g>
        );
      })}
      {draft.marks.map((name) => (
        <Cross key={name} cell={name} />
      ))}
      {truth && <Route mine={truth} selected={latest} answers={answers} isAnimated />}
      {traced?.overGems}
      {!truth && !traced && !wouldMislead(answerTo(selected, answers), mine) && (
        <Route mine={mine} selected={selected} answers={answers} />
      )}
    </Board>
  );
}

/** On an empty sheet a wave runs straight, which could be mistaken for its true route. */
function wouldMislead(answer: Answer | undefined, mine: Mine): boolean {
  return Boolean(answer && !Object.keys(mine).length && !new QuizMaster(mine).fits(answer));
}

function withGem(mine: Mine, { piece, corners }: Drag): Mine {
  const { [piece]: _, ...others } = mine;
  return corners ? { ...others, [piece]: corners } : others;
}

/** A tool spans whole cells, so that it covers a label wholly or not at all. */
const TOOL = { width: 2, height: 1.05, fontSize: 15, letters: 8 };

/** Returns two corners of the square that a gem sweeps as it turns. */
function turningSquare(corners: Point[]): Point[] {
  const { left, top, width, height } = boundsOf(corners);
  const size = Math.max(width, height);
  const x = left - (size - width) / 2;
  const y = Math.min(Math.max(Math.floor(top - (size - height) / 2), 0), HEIGHT - size);
  return [
    [x, y],
    [x + size, y + size],
  ];
}

interface Tool {
  name: string;
  use(): void;
  /** Whether it skips the guard against double taps. */
  isRepeatable?: boolean;
}

/** Draws the chosen gem's buttons above it, or beneath it where there is no room. */
function Tools({ beside, tools }: { beside: Point[]; tools: Tool[] }) {
  const { left, top, width, height } = boundsOf(beside);
  const span = tools.length * TOOL.width;
  const x = Math.min(Math.max(Math.round(left + (width - span) / 2), -1), WIDTH + 1 - span);
  const y = top > 0 ? top - TOOL.height - 0.08 : top + height + 0.08;
  return (
    <g transform={`translate(${x * UNIT} ${y * UNIT})`}>
      {tools.map(({ name, use, isRepeatable }, at) => (
        <SvgButton
          key={name}
          kind={classes("tool", { repeatable: isRepeatable })}
          label={name}
          isStop
          onTap={use}
          transform={`translate(${at * TOOL.width * UNIT})`}
        >
          <rect x="1.5" width={TOOL.width * UNIT - 3} height={TOOL.height * UNIT} rx="10" />
          <text
            x={(TOOL.width * UNIT) / 2}
            y={(TOOL.height * UNIT) / 2}
            font-size={TOOL.fontSize * Math.min(TOOL.letters / widthInLetters(name), 1)}
          >
            {name}
          </text>
        </SvgButton>
      ))}
    </g>
  );
}
