/** Every piece of every game, no larger than a 360 px phone shows it, for tests/browser to compare. */
import { type ComponentChildren, render } from "preact";
import { NestDrawing } from "../src/games/clues/pieces/Nest";
import { FILLS, SmallIcon } from "../src/games/clues/pieces/pyramids";
import type { NestView } from "../src/games/clues/types.gen";
import { BACK, BLACK, Card, CardIcon, COLOURS } from "../src/games/elements/pieces/cards";
import { ModifierDisc, Tile, TileIcon } from "../src/games/spectrum/pieces/tiles";
import { CellAnswer } from "../src/games/waves/board/Board";
import { Disc, Gem } from "../src/games/waves/board/drawing";
import { Ray } from "../src/games/waves/board/Route";
import { cornersOf, PIECES } from "../src/games/waves/mine/geometry";
import { ABSORBED, MIXES, NOTHING } from "../src/games/waves/mine/tracer";
import { Pill } from "../src/ui/colours";

/** Pixels to a unit of each drawing, at its smallest. */
const SCALE = { waves: 0.6, clues: 0.75, elements: 0.6, spectrum: 0.52 };

type Family = [members: string[], draw: (member: string) => ComponentChildren];

function drawn(scale: number, box: number[], content: ComponentChildren, background = "none") {
  const [width = 0, height = 0] = box.slice(2).map((length) => Math.ceil(length * scale));
  return (
    <svg viewBox={box.join(" ")} style={{ width, height, background }} aria-hidden="true">
      {content}
    </svg>
  );
}

/** `looks` gives each stack's light, and the lists name the pieces of Spectrum!. */
export function show(looks: Record<string, number[]>, tiles: string[], modifiers: string[]): void {
  const answers = [...MIXES, ABSORBED];
  const smalls = Object.keys(FILLS);
  const tints = smalls.slice(0, 7);
  const cards = [...COLOURS, BLACK, "white", BACK];
  const nest = (view: NestView, hasMeter = false) =>
    drawn(
      SCALE.clues,
      [0, 0, 128, 128],
      <NestDrawing nest={view} hasMeter={hasMeter} />,
      "#dcdcdc",
    );
  const tile = (name: string, inside?: string | null) =>
    drawn(SCALE.spectrum, [-27, -30, 54, 60], <Tile tile={name} inside={inside} />);
  const cell = (content: ComponentChildren) => drawn(SCALE.waves, [0, 0, 40, 40], content);

  const families: Record<string, Family> = {
    "waves labels": [
      ["", ...answers],
      (colour) => cell(<Disc name="12" at={[0, 0]} colour={colour} />),
    ],
    "waves answers": [answers, (colour) => <Pill colour={colour} />],
    "waves cells": [
      ["red", "yellow", "blue", "white", "transparent", ABSORBED, NOTHING],
      (colour) => cell(<CellAnswer at={[0, 0]} colour={colour} />),
    ],
    "waves rays": [
      MIXES,
      (colour) =>
        drawn(SCALE.waves, [0, -12, 80, 24], <Ray legs={[{ from: [0, 0], to: [2, 0], colour }]} />),
    ],
    "waves gems in the tray": [
      Object.keys(PIECES),
      (piece) =>
        drawn(
          SCALE.waves * 0.35,
          [0, 0, 160, 80],
          <Gem piece={piece} corners={cornersOf(piece)} isInTray />,
        ),
    ],
    "clues larges": [tints, (colour) => nest({ lifted: 0, colours: [colour], swatches: [] })],
    "clues mediums": [
      tints,
      (colour) => nest({ lifted: 1, colours: ["red", colour], swatches: [] }),
    ],
    "clues lifted larges": [
      tints,
      (colour) => nest({ lifted: 1, colours: [colour, "red"], swatches: [] }, true),
    ],
    "clues swatches under the meter": [
      smalls,
      (colour) => {
        const swatches = [looks["yellow green"] ?? [], looks[`yellow green ${colour}`] ?? []];
        return nest({ lifted: 0, colours: ["yellow"], swatches }, true);
      },
    ],
    "clues smalls": [smalls, (colour) => <SmallIcon colour={colour} />],
    "elements cards": [
      cards,
      (card) => drawn(SCALE.elements, [-32, -45, 64, 90], <Card card={card} />),
    ],
    "elements small cards": [cards, (card) => <CardIcon card={card} />],
    "spectrum tiles": [tiles, (name) => tile(name)],
    "spectrum tiles with a modifier": [tiles, (name) => tile(name, null)],
    "spectrum collected tiles": [tiles, (name) => <TileIcon tile={name} />],
    "spectrum modifiers in a tile": [["", ...modifiers], (name) => tile("red 10", name || null)],
    "spectrum modifiers": [
      modifiers,
      (name) => drawn(0.9, [-17, -17, 34, 34], <ModifierDisc name={name} radius={16} />),
    ],
  };
  render(
    Object.entries(families).map(([family, [members, draw]]) => (
      <div
        key={family}
        data-family={family}
        data-ui={family.split(" ")[0]}
        style="display: flex; flex-wrap: wrap"
      >
        {members.map((member) => (
          <div
            key={member}
            data-member={member}
            style="display: grid; place-items: start; padding: 1px"
          >
            {draw(member)}
          </div>
        ))}
      </div>
    )),
    document.body,
  );
}
