import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { around, cellNamed, cellTransform, hexagon, Ring, Tile } from "../pieces/tiles";
import type { BoardTileView, SpectrumTable } from "../types.gen";
import { useCamera } from "./camera";
import { type Choice, choicesAt, gainsOf } from "./choices";
import { emptyCellLabel, gainLines, laidTileLabel } from "./descriptions";
import { BoardFlights } from "./Flights";
import { boardMoveOf } from "./moves";

const ZOOM_STEP = 1.3;

interface Props {
  table: SpectrumTable;
  /** The choices for the piece that the player has picked up. */
  choices: Choice[];
  picked: Choice | undefined;
  /** In a review, a drawing over the cells that a remark is about. */
  pointers?: ComponentChildren;
  /** What stands under the board, beside its zoom buttons. */
  children: ComponentChildren;
  onCell(cell: string, tile?: BoardTileView): void;
}

export function Board({ table, choices, picked, pointers, onCell, children }: Props) {
  const { view, newEvents } = table;
  const [hovered, setHovered] = useState<string | null>(null);
  const taken = view.board.map((each) => each.cell.join());
  const beside = view.board.flatMap((each) => around(each.cell).map((cell) => cell.join()));
  const open = [...new Set(taken.length ? beside : ["0,0"])].filter(
    (cell) => !taken.includes(cell),
  );
  const move = boardMoveOf(table);
  const gone = move?.collected ?? [];
  const playedAt = move?.event.cell.join();
  const isDealt = newEvents.some((event) => event.type === "honeycomb");
  const camera = useCamera(
    [...taken, ...open, ...gone.map((each) => each.cell.join())].map(cellNamed),
    choices.length
      ? choices.map((choice) => cellNamed(choice.cell))
      : move
        ? [move.event.cell]
        : [],
  );

  const shown = picked ?? choicesAt(choices, hovered)[0];
  const triedAt = (cell: string) => (shown?.cell === cell ? shown.piece : undefined);
  const hover = (cell: string) => ({
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && setHovered(cell),
    onPointerLeave: () => setHovered(null),
  });

  return (
    <div class="hex-table">
      <div class="hex-frame" ref={camera.frame}>
        <SvgBoard label={t("The board")} data-pans {...camera.handlers}>
          {camera.isMeasured && (
            <g
              class={classes("camera", { fitted: !camera.fit })}
              style={{ transform: camera.transform }}
            >
              {open.map((cell) => {
                const here = choicesAt(choices, cell);
                const [best] = here;
                const gains = gainsOf(here);
                return (
                  <SvgButton
                    key={cell}
                    kind={classes("empty-cell", {
                      gains: gains.length,
                      loses: best && best.value < 0,
                    })}
                    label={emptyCellLabel(cell, view.board, gains, triedAt(cell))}
                    transform={cellTransform(cellNamed(cell))}
                    lit={Boolean(best)}
                    chosen={cell === picked?.cell}
                    onTap={() => onCell(cell)}
                    {...hover(cell)}
                  >
                    <polygon points={hexagon(27)} />
                    {shown?.cell === cell ? <Tile tile={shown.piece} /> : <Gains gains={gains} />}
                  </SvgButton>
                );
              })}
              {view.board.map((each, order) => {
                const cell = each.cell.join();
                const isNotCollected = shown?.collects.length && !shown.collects.includes(cell);
                return (
                  <SvgButton
                    key={`${cell} ${each.tile}`}
                    kind={classes("laid-tile", {
                      "not-collected": isNotCollected,
                      dealt: isDealt,
                      arriving: cell === playedAt && move?.event.type === "place" && !gone.length,
                      filling: cell === playedAt && move?.event.type === "modify",
                    })}
                    style={isDealt ? { "--wait": (gone.length ? 0.7 : 0) + order / 20 } : undefined}
                    label={laidTileLabel(each, table, triedAt(cell))}
                    transform={cellTransform(each.cell)}
                    lit={choices.some((choice) => choice.cell === cell)}
                    chosen={cell === picked?.cell}
                    onTap={() => onCell(cell, each)}
                    {...hover(cell)}
                  >
                    <polygon class="rim" points={hexagon(29.5)} />
                    <Tile tile={each.tile} inside={triedAt(cell) ?? each.modifier?.name} />
                  </SvgButton>
                );
              })}
              {(shown ? [...new Set([shown.cell, ...shown.collects])] : []).map((cell) => (
                <Ring key={cell} cell={cellNamed(cell)} />
              ))}
              {move && !gone.length && !pointers && (
                <Ring key={move.event.n} cell={move.event.cell} kind="ring latest-move" />
              )}
              {pointers}
              {gone.map((each) => (
                <g key={`${move?.event.n} ${each.cell}`} transform={cellTransform(each.cell)}>
                  <g class={classes("collected", { arriving: each.cell.join() === playedAt })}>
                    <Tile tile={each.tile} inside={each.modifier?.name} />
                    <polygon class="ring latest-move" points={hexagon(29)} />
                  </g>
                </g>
              ))}
            </g>
          )}
        </SvgBoard>
      </div>
      {move && camera.isMeasured && (
        <BoardFlights key={move.event.n} table={table} move={move} boxOf={camera.boxOf} />
      )}
      <div class="board-bar">
        {children}
        {camera.fit && (
          <Button kind="button small" onTap={camera.fit}>
            {t("[zoom to show the whole board] Fit")}
          </Button>
        )}
        <Button
          kind="button small repeatable"
          label={t("Zoom out")}
          onTap={() => camera.zoom(1 / ZOOM_STEP)}
        >
          −
        </Button>
        <Button
          kind="button small repeatable"
          label={t("Zoom in")}
          onTap={() => camera.zoom(ZOOM_STEP)}
        >
          +
        </Button>
      </div>
    </div>
  );
}

/** Writes in a cell the most that it can collect, and under that the next most. */
function Gains({ gains }: { gains: string[] }) {
  const [best, second] = gainLines(gains);
  if (!best) return null;
  return (
    <>
      <text y={second ? -6 : 0} font-size={Math.min(14.5, 58 / best.length)}>{`${best} `}</text>
      {second && (
        <text y="8" font-size={Math.min(10, 64 / second.length)}>
          {second}
        </text>
      )}
    </>
  );
}
