import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Surface } from "../../ui/Surface";
import { Touch } from "../../ui/Touch";
import { listed } from "../../ui/words";
import { useCamera } from "./camera";
import { type Choice, gainOf } from "./choices";
import { signedName } from "./modifiers";
import type { SpectrumTable } from "./narration";
import { around, at, type Cell, cellNamed, hexagon, Tile, tileName } from "./tiles";
import type { BoardTileView } from "./view.gen";

const ZOOM_STEP = 1.3;

interface Props {
  table: SpectrumTable;
  /** Those of the piece in hand. */
  choices: Choice[];
  picked: Choice | undefined;
  /** In a review, the cells that a remark is about. */
  pointers?: { cell: string; words: string }[];
  onCell(cell: string, tile?: BoardTileView): void;
}

export function Board({ table, choices, picked, pointers = [], onCell }: Props) {
  const { view, fresh } = table;
  const [hovered, setHovered] = useState<string | null>(null);
  const taken = view.board.map((each) => each.cell.join());
  const beside = view.board.flatMap((each) => around(each.cell as Cell).map((cell) => cell.join()));
  const open = [...new Set(taken.length ? beside : ["0,0"])].filter(
    (cell) => !taken.includes(cell),
  );
  const placed = fresh.findLast((event) => event.type === "place" || event.type === "modify");
  const gone = collectedBy(table);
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
      <Surface label="The board" {...camera.handlers}>
        {camera.isMeasured && (
          <g
            class={classes("camera", { fitted: !camera.fit })}
            style={{ transform: camera.transform }}
          >
            {open.map((cell) => {
              const choice = choiceAt(cell);
              const gain = choice && gainOf(choice);
              return (
                <Touch
                  key={cell}
                  kind={classes("spot", { gains: gain, loses: choice && choice.value < 0 })}
                  label={`Empty cell ${cell}, beside ${neighboursOf(cell)}${gain ? `, collects ${gain}` : ""}${shown?.cell === cell ? `, with your ${tileName(shown.piece)}` : ""}`}
                  transform={at(cellNamed(cell))}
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
                </Touch>
              );
            })}
            {view.board.map((each) => {
              const cell = each.cell.join();
              const isLeft = shown?.collects.length && !shown.collects.includes(cell);
              return (
                <Touch
                  key={`${cell} ${each.tile}`}
                  kind={classes("laid-tile", {
                    left: isLeft,
                    dealt: fresh.some((event) => event.type === "honeycomb"),
                  })}
                  label={`${shown?.cell === cell ? `${tileName(each.tile)}, ${signedName(shown.piece)} to go in` : describe(each, table)}, at ${cell}`}
                  transform={at(each.cell as Cell)}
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
                </Touch>
              );
            })}
            {(shown ? [...new Set([shown.cell, ...shown.collects])] : []).map((cell) => (
              <polygon
                key={cell}
                class="ring"
                points={hexagon(29)}
                transform={at(cellNamed(cell))}
              />
            ))}
            {placed && !gone.length && taken.includes(placed.cell.join()) && (
              <polygon
                key={placed.n}
                class="ring latest-move"
                points={hexagon(29)}
                transform={at(placed.cell)}
              />
            )}
            {pointers.map(({ cell, words }, index) => (
              <g key={words} class={`pointer ${words}`} transform={at(cellNamed(cell))}>
                <polygon class="ring" points={hexagon(29 - 3 * index)} />
                <g transform={`translate(0 ${index ? 26 : -26})`}>
                  <rect x="-27" y="-9" width="54" height="18" rx="9" />
                  <text>{words}</text>
                </g>
              </g>
            ))}
            {gone.map((each) => (
              <g key={`${placed?.n} ${each.cell}`} transform={at(each.cell as Cell)}>
                <g class="collected">
                  <Tile tile={each.tile} inside={each.modifier?.name} />
                  <polygon class="ring latest-move" points={hexagon(29)} />
                </g>
              </g>
            ))}
          </g>
        )}
      </Surface>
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

export function describe({ tile, modifier }: BoardTileView, { voice }: SpectrumTable): string {
  if (!modifier) return tileName(tile);
  const inside = modifier.name ? signedName(modifier.name) : "a modifier";
  return `${tileName(tile)}, ${inside} inside, hidden by ${voice.whom(modifier.placer)}`;
}

/** The tiles that the move being shown took off the board, so that they can be seen to go. */
function collectedBy({ fresh, before, view }: SpectrumTable): BoardTileView[] {
  const [place, ...more] = fresh.filter((event) => event.type === "place");
  if (!place?.collected.length || more.length || before?.round !== view.round) return [];
  const stays = (old: BoardTileView) =>
    view.board.some((each) => each.tile === old.tile && each.cell.join() === old.cell.join());
  return [
    ...before.board.filter((old) => !stays(old)),
    { tile: place.tile, cell: place.cell, modifier: null },
  ];
}
