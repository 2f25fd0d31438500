/** The board's cells in words, for a screen reader and for a tap on a tile. */
import { t } from "../../../locales";
import { signedName } from "../pieces/modifiers";
import { around, cellNamed, faceOf, tileName } from "../pieces/tiles";
import type { BoardTileView, SpectrumTable } from "../types.gen";

/** A cell shows the first two. Its name repeats them word for word, as voice control needs. */
export function gainLines(gains: string[]): string[] {
  return gains.map((gain, at) =>
    at ? t("[in a small cell, as in “or +30”] or {gain}", { gain }) : gain,
  );
}

/** `tried` is the tile that the player is trying in the cell. */
export function emptyCellLabel(
  cell: string,
  board: BoardTileView[],
  gains: string[],
  tried?: string,
): string {
  const cells = around(cellNamed(cell)).map((each) => each.join());
  const tiles = board
    .filter((each) => cells.includes(each.cell.join()))
    .map((each) => tileName(each.tile));
  const { colour, value } = faceOf(tried ?? "");
  const facts = [
    tiles.length
      ? t("[tiles are names, such as “red 20”] Empty cell {cell, label}, beside {tiles, list}", {
          cell,
          tiles,
        })
      : t("Empty cell {cell, label}, beside nothing", { cell }),
    gains.length &&
      t("[said of a cell; gains are points, such as “+30 or +20”] collects {gains}", {
        gains: gainLines(gains).join(" "),
      }),
    tried && t("[said of a cell] with your {colour, colour} {value, number}", { colour, value }),
  ];
  return facts.filter(Boolean).join(", ");
}

/** `tried` is the modifier that the player is trying in the tile. */
export function laidTileLabel(laid: BoardTileView, table: SpectrumTable, tried?: string): string {
  const facts = tried
    ? [
        tileName(laid.tile),
        t("[said of a tile; modifier is a name, such as ×5] {modifier} to go in", {
          modifier: signedName(tried),
        }),
      ]
    : factsOf(laid, table);
  return [...facts, t("[where a tile lies] at {cell, label}", { cell: laid.cell.join() })].join(
    ", ",
  );
}

export function explainTile(laid: BoardTileView, table: SpectrumTable): void {
  table.explain(
    t("[facts about a tile] {facts, list, commas capital}.", { facts: factsOf(laid, table) }),
  );
}

function factsOf({ tile, modifier }: BoardTileView, { voice }: SpectrumTable): string[] {
  if (!modifier) return [tileName(tile)];
  const who = voice.who(modifier.placer);
  const inside = modifier.name
    ? t(
        "[said of a tile; modifier is a name, such as ×5] {modifier} inside, hidden by {who, player, object}",
        { modifier: signedName(modifier.name), who },
      )
    : t("[said of a tile] a modifier inside, hidden by {who, player, object}", { who });
  return [tileName(tile), inside];
}
