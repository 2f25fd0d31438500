import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { listed, signed } from "../../../ui/words";
import { signedName } from "../pieces/modifiers";
import {
  around,
  type Cell,
  cellNamed,
  cellTransform,
  faceValue,
  hexagon,
  Ring,
  Tile,
  tileName,
} from "../pieces/tiles";
import type { BoardTileView, SpectrumTable } from "../types.gen";
import { useCamera } from "./camera";

/** A legal action, parsed into what the player taps: a piece, and then a cell. */
export interface Choice {
  action: string;
  /** A tile's name, or a modifier's. */
  piece: string;
  cell: string;
  /** The colour of the blacks, where it changes what is collected. */
  declared?: string;
  /** The cells that it would collect, their face value, and how many modifiers they hold. */
  collects: string[];
  value: number;
  modifiers: number;
}

export function choicesOf({ legal, previews, view }: SpectrumTable): Choice[] {
  const board = new Map(view.board.map((each) => [each.cell.join(), each]));
  return legal.flatMap((action) => {
    const [, piece, cell, declared] =
      /^(?:place|put) (.+) (?:at|in) (\S+)(?: as (\w+))?$/.exec(action) ?? [];
    if (!piece || !cell) return [];
    const collects = ((previews[action] ?? []) as Cell[]).map((each) => each.join());
    const value = faceValue(collects.map((each) => board.get(each)?.tile ?? piece));
    const modifiers = collects.filter((each) => board.get(each)?.modifier).length;
    return [{ action, piece, cell, declared, collects, value, modifiers }];
  });
}

/** Returns what a choice collects, in few enough characters to fit in a cell. */
export function gainOf({ collects, value, modifiers }: Choice): string {
  return collects.length ? `${signed(value)}${modifiers ? "?" : ""}` : "";
}

const ZOOM_STEP = 1.3;

interface Props {
  table: SpectrumTable;
  /** The choices for the piece that the player has picked up. */
  choices: Choice[];
  picked: Choice | undefined;
  /** In a review, the cells that a remark is about. */
  pointers?: { cell: string; words: string }[];
  onCell(cell: string, tile?: BoardTileView): void;
}

export function Board({ table, choices, picked, pointers = [], onCell }: Props) {
  const { view, newEvents } = table;
  const [hovered, setHovered] = useState<string | null>(null);
  const taken = view.board.map((each) => each.cell.join());
  const beside = view.board.flatMap((each) => around(each.cell).map((cell) => cell.join()));
  const open = [...new Set(taken.length ? beside : ["0,0"])].filter(
    (cell) => !taken.includes(cell),
  );
  const placed = newEvents.findLast((event) => event.type === "place" || event.type === "modify");
  const gone = justCollected(table);
  const camera = useCamera(
    [...taken, ...open, ...gone.map((each) => each.cell.join())].map(cellNamed),
  );

  const neighboursOf = (cell: string) => {
    const cells = around(cellNamed(cell)).map((each) => each.join());
    const tiles = view.board.filter((each) => cells.includes(each.cell.join()));
    return listed(tiles.map((each) => tileName(each.tile))) || "nothing";
  };
  const choiceAt = (cell: string | null) => choices.find((choice) => choice.cell === cell);
  const shown = picked ?? choiceAt(hovered);
  const hover = (cell: string) => ({
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && setHovered(cell),
    onPointerLeave: () => setHovered(null),
  });

  return (
    <div class="hex-frame" ref={camera.frame}>
      <SvgBoard label="The board" {...camera.handlers}>
        {camera.isMeasured && (
          <g
            class={classes("camera", { fitted: !camera.fit })}
            style={{ transform: camera.transform }}
          >
            {open.map((cell) => {
              const choice = choiceAt(cell);
              const gain = choice && gainOf(choice);
              return (
                <SvgButton
                  key={cell}
                  kind={classes("empty-cell", { gains: gain, loses: choice && choice.value < 0 })}
                  label={`Empty cell ${cell}, beside ${neighboursOf(cell)}${gain ? `, collects ${gain}` : ""}${shown?.cell === cell ? `, with your ${tileName(shown.piece)}` : ""}`}
                  transform={cellTransform(cellNamed(cell))}
                  lit={Boolean(choice)}
                  chosen={cell === picked?.cell}
                  onTap={() => onCell(cell)}
                  {...hover(cell)}
                >
                  <polygon points={hexagon(27)} />
                  {gain && shown?.cell !== cell && (
                    <text font-size={Math.min(14.5, 58 / gain.length)}>{gain}</text>
                  )}
                  {shown?.cell === cell && <Tile tile={shown.piece} />}
                </SvgButton>
              );
            })}
            {view.board.map((each) => {
              const cell = each.cell.join();
              const isNotCollected = shown?.collects.length && !shown.collects.includes(cell);
              return (
                <SvgButton
                  key={`${cell} ${each.tile}`}
                  kind={classes("laid-tile", {
                    "not-collected": isNotCollected,
                    dealt: newEvents.some((event) => event.type === "honeycomb"),
                  })}
                  label={`${shown?.cell === cell ? `${tileName(each.tile)}, ${signedName(shown.piece)} to go in` : describeTile(each, table)}, at ${cell}`}
                  transform={cellTransform(each.cell)}
                  lit={Boolean(choiceAt(cell))}
                  chosen={cell === picked?.cell}
                  onTap={() => onCell(cell, each)}
                  {...hover(cell)}
                >
                  <polygon class="rim" points={hexagon(29.5)} />
                  <Tile
                    tile={each.tile}
                    inside={shown?.cell === cell ? shown.piece : each.modifier?.name}
                  />
                </SvgButton>
              );
            })}
            {(shown ? [...new Set([shown.cell, ...shown.collects])] : []).map((cell) => (
              <Ring key={cell} cell={cellNamed(cell)} />
            ))}
            {placed && !gone.length && taken.includes(placed.cell.join()) && (
              <Ring key={placed.n} cell={placed.cell} kind="ring latest-move" />
            )}
            {pointers.map(({ cell, words }, index) => (
              <g key={words} class={`pointer ${words}`} transform={cellTransform(cellNamed(cell))}>
                <polygon class="ring" points={hexagon(29 - 3 * index)} />
                <g transform={`translate(0 ${index ? 26 : -26})`}>
                  <rect x="-27" y="-9" width="54" height="18" rx="9" />
                  <text>{words}</text>
                </g>
              </g>
            ))}
            {gone.map((each) => (
              <g key={`${placed?.n} ${each.cell}`} transform={cellTransform(each.cell)}>
                <g class="collected">
                  <Tile tile={each.tile} inside={each.modifier?.name} />
                  <polygon class="ring latest-move" points={hexagon(29)} />
                </g>
              </g>
            ))}
          </g>
        )}
      </SvgBoard>
      <div class="zoom">
        {camera.fit && (
          <Button kind="button small" onTap={camera.fit}>
            Fit
          </Button>
        )}
        <Button
          kind="button small repeatable"
          label="Zoom out"
          onTap={() => camera.zoom(1 / ZOOM_STEP)}
        >
          −
        </Button>
        <Button kind="button small repeatable" label="Zoom in" onTap={() => camera.zoom(ZOOM_STEP)}>
          +
        </Button>
      </div>
    </div>
  );
}

export function describeTile({ tile, modifier }: BoardTileView, { voice }: SpectrumTable): string {
  if (!modifier) return tileName(tile);
  const inside = modifier.name ? signedName(modifier.name) : "a modifier";
  return `${tileName(tile)}, ${inside} inside, hidden by ${voice.whom(modifier.placer)}`;
}

/** Returns the tiles that the move being shown collected, so that they can be animated away. */
function justCollected({ newEvents, before, view }: SpectrumTable): BoardTileView[] {
  const [place, ...more] = newEvents.filter((event) => event.type === "place");
  if (!place?.collected.length || more.length || before?.round !== view.round) return [];
  const stays = (old: BoardTileView) =>
    view.board.some((each) => each.tile === old.tile && each.cell.join() === old.cell.join());
  return [
    ...before.board.filter((old) => !stays(old)),
    { tile: place.tile, cell: place.cell, modifier: null },
  ];
}
