import { Rule } from "../../ui/Rule";
import { formatNumber, numberWord, spelt } from "../../ui/words";
import { boxOf, piecesInWords } from "./pieces/box";
import { changesValue, modifierName, modifierOf } from "./pieces/modifiers";
import { cellNamed, cellTransform, faceOf, ModifierDisc, Ring, Tile } from "./pieces/tiles";
import { roundsOf } from "./table/Standing";
import { DEFAULTS, type Options } from "./types.gen";

interface Props {
  /** The tiles, by cell. */
  tiles: Record<string, string>;
  ringed?: string[];
  hiding?: string[];
}

function Example({ tiles, ringed = [], hiding = [] }: Props) {
  return (
    <>
      {Object.entries(tiles).map(([cell, tile]) => (
        <g key={cell} transform={cellTransform(cellNamed(cell))}>
          <Tile tile={tile} inside={hiding.includes(cell) ? null : undefined} />
        </g>
      ))}
      {ringed.map((cell) => (
        <Ring key={cell} cell={cellNamed(cell)} />
      ))}
    </>
  );
}

export function Picture() {
  const tiles = {
    "0,0": "green 30",
    "1,0": "green 50",
    "-1,0": "red 30",
    "0,-1": "purple 30",
    "1,-1": "white -100",
    "-1,1": "orange 30",
    "0,1": "black 0",
    "2,0": "blue 50",
    "1,1": "yellow 50",
    "-1,-1": "red 70",
  };
  return (
    <svg viewBox="-112 -78 250 156" aria-hidden="true">
      <Example tiles={tiles} hiding={["-1,0", "1,0"]} />
    </svg>
  );
}

const MAX_MODIFIERS_SHOWN = 6;

/** Returns the values of the whites, and the kinds of modifier, that these options put in play. */
function piecesInPlay(options: Options) {
  const pieces = Object.keys(boxOf(options));
  const whites = pieces.map(faceOf).filter(({ colour }) => colour === "white");
  const named = pieces.filter((piece) => modifierOf(piece) && !changesValue(piece));
  const factors = pieces.filter(changesValue).slice(0, MAX_MODIFIERS_SHOWN - named.length);
  return { whites: whites.map(({ value }) => value), kinds: [...factors, ...named] };
}

/** The cells of an example group, in the order that a larger one takes them. */
const GROUP_CELLS = ["0,0", "1,0", "-1,0", "1,-1", "0,-1", "-1,-1"];
const GROUP_VALUES = [40, 60, 10, 30, 70, 50];
const GROUP_COLOURS = ["red", "blue", "yellow", "orange", "green", "purple"];

function whoseChance({ players, two_player_modifier, modifier_turn }: Options): string {
  const isOpponents = players === 2 && two_player_modifier === "opponent";
  const turns = isOpponents ? 1 : modifier_turn % players;
  const near = ["the player who placed", "the next player"];
  return near[turns] ?? `the player ${numberWord(turns)} turns ahead`;
}

function dealing(options: Options): string {
  const { players, stack, modifiers_each } = options;
  const rounds = spelt(roundsOf(options), "round");
  const tiles = spelt(stack || (players > 4 ? 6 : 8), "tile");
  const inPlay = Object.entries(boxOf(options)).filter(
    ([piece]) => modifiers_each || !modifierOf(piece),
  );
  const pieces = piecesInWords(Object.fromEntries(inPlay));
  return `A match for ${numberWord(players)} has ${rounds}. In a round, each player gets ${tiles}. ${pieces}`;
}

export function Rules({ options = DEFAULTS }: { options?: Options }) {
  const { starting_hand: hand, modifiers_each: dealt, matching, group_size } = options;
  const { whites, kinds } = piecesInPlay(options);
  const group = GROUP_CELLS.slice(0, group_size);
  const laid = (cells: string[], tileAt: (at: number) => string) =>
    Object.fromEntries(cells.map((cell, at) => [cell, tileAt(at)]));
  const beside = group.includes("1,-1") ? "2,-1" : "1,-1";
  const [white = -100] = whites;
  const box = "-110 -78 220 111";
  const modifiers = kinds.map((name, index) => {
    const across = Math.min(kinds.length - index + (index % 3), 3);
    const [x, y] = [((index % 3) - (across - 1) / 2) * 84, index < 3 ? -42 : 24];
    return (
      <g key={name} transform={`translate(${x} ${kinds.length > 3 ? y : -9})`}>
        <ModifierDisc name={name} radius={19} />
        <text class="caption" y="30" font-size="12">
          {changesValue(name) ? `tile ${modifierName(name)}` : modifierName(name)}
        </text>
      </g>
    );
  });
  return (
    <>
      <Rule
        title="Place a tile"
        box={box}
        figure={
          <Example
            tiles={{ "0,-1": "red 20", "1,-1": "blue 50", "0,0": "red 50" }}
            ringed={["0,0"]}
          />
        }
      >
        On your turn, put {hand > 1 ? `one of your ${numberWord(hand)} tiles` : "your tile"} beside
        the board. It must match {matching === "any" ? "one" : "every"} tile that it touches, in
        colour or in number. If none fits, you swap one for a new tile.
      </Rule>
      <Rule
        title={`Collect ${numberWord(group_size)} or more`}
        box={box}
        figure={
          <Example
            tiles={{ "0,-1": "purple 20", ...laid(group, (at) => `green ${GROUP_VALUES[at]}`) }}
            ringed={group}
          />
        }
      >
        If your tile joins {numberWord(group_size)} or more of one colour or one number, you collect
        them all, and score their numbers.
      </Rule>
      <Rule
        title="Blacks and whites"
        box={box}
        figure={
          <Example
            tiles={{
              ...laid(group, (at) => (at ? `blue ${GROUP_VALUES[at]}` : "black 0")),
              [beside]: `white ${white}`,
            }}
            ringed={[...group, beside]}
          />
        }
      >
        A black counts as whichever colour you need, but cannot be placed between two. A white goes
        anywhere{whites.length === 1 && ` and is worth ${formatNumber(white)}`}: whoever collects a
        tile beside it takes it too.
      </Rule>
      {dealt > 0 && (
        <Rule title="Hide modifiers" box="-130 -66 260 132" figure={modifiers}>
          After each placement, {whoseChance(options)} may hide{" "}
          {dealt > 1 ? `one of their ${numberWord(dealt)} modifiers` : "their one modifier"} in a
          tile on the board. It stays secret until the round is scored, and works on whoever
          collected that tile.
        </Rule>
      )}
      <Rule
        title="Score"
        box={box}
        figure={
          <Example
            tiles={laid(
              GROUP_CELLS.slice(0, Math.max(group_size, 4)),
              (at) => `${GROUP_COLOURS[at]} 40`,
            )}
            hiding={dealt ? ["0,0", "1,-1"] : []}
          />
        }
      >
        The round ends when someone plays their last tile, or when nobody can place in three turns
        each. {dealt ? "The modifiers turn over; add" : "Add"} what you collected, and subtract the
        tiles that you never played. The highest total over all rounds wins.
      </Rule>
      <p class="note">{dealing(options)}</p>
    </>
  );
}
