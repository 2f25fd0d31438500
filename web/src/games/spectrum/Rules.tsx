import { boxIn } from "../../ui/print";
import { Rule } from "../../ui/Rule";
import { formatNumber } from "../../ui/words";
import { isFactor, MODIFIERS, modifierName, modifierOf } from "./pieces/modifiers";
import { cellNamed, cellTransform, faceOf, ModifierDisc, Ring, Tile } from "./pieces/tiles";
import type { Options } from "./types.gen";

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

const NUMBERS = ["no", "one", "two", "three", "four", "five"];
const MAX_MODIFIERS_SHOWN = 6;

/** Returns the values of the whites, and the kinds of modifier, that these options put in play. */
function piecesInPlay({ components, tiles }: Partial<Options>) {
  if (!components) return { whites: [tiles === "hazards" ? 0 : -100], kinds: MODIFIERS };
  const pieces = Object.keys(boxIn(components));
  const whites = pieces.map(faceOf).filter(({ colour }) => colour === "white");
  const named = pieces.filter((piece) => modifierOf(piece) && !isFactor(piece));
  const factors = pieces.filter(isFactor).slice(0, MAX_MODIFIERS_SHOWN - named.length);
  return { whites: whites.map(({ value }) => value), kinds: [...factors, ...named] };
}

export function Rules({ options = {} }: { options?: Partial<Options> }) {
  const { starting_hand: hand = 3, modifiers_each: dealt = 3, matching } = options;
  const { whites, kinds } = piecesInPlay(options);
  const [white = -100] = whites;
  const box = "-110 -78 220 111";
  const modifiers = kinds.map((name, index) => {
    const across = Math.min(kinds.length - index + (index % 3), 3);
    const [x, y] = [((index % 3) - (across - 1) / 2) * 84, index < 3 ? -42 : 24];
    return (
      <g key={name} transform={`translate(${x} ${kinds.length > 3 ? y : -9})`}>
        <ModifierDisc name={name} radius={19} />
        <text class="caption" y="30" font-size="12">
          {isFactor(name) ? `tile ${modifierName(name)}` : modifierName(name)}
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
        On your turn, put {hand > 1 ? `one of your ${NUMBERS[hand]} tiles` : "your tile"} beside the
        board. It must match {matching === "any" ? "one" : "every"} tile that it touches, in colour
        or in number. If none fits, you swap one for a new tile.
      </Rule>
      <Rule
        title="Collect three or more"
        box={box}
        figure={
          <Example
            tiles={{
              "-1,0": "green 10",
              "0,0": "green 40",
              "1,0": "green 60",
              "0,-1": "purple 20",
            }}
            ringed={["-1,0", "0,0", "1,0"]}
          />
        }
      >
        If your tile joins three or more of one colour or one number, you collect them all, and
        score their numbers.
      </Rule>
      <Rule
        title="Blacks and whites"
        box={box}
        figure={
          <Example
            tiles={{
              "-1,0": "blue 70",
              "0,0": "black 0",
              "1,0": "blue 30",
              "1,-1": `white ${white}`,
            }}
            ringed={["-1,0", "0,0", "1,0", "1,-1"]}
          />
        }
      >
        A black counts as whichever colour you need, but cannot be placed between two. A white goes
        anywhere{whites.length === 1 && ` and is worth ${formatNumber(white)}`}: whoever collects a
        tile beside it takes it too.
      </Rule>
      {dealt > 0 && (
        <Rule title="Hide modifiers" box="-130 -66 260 132" figure={modifiers}>
          After each placement, the player two turns ahead may hide{" "}
          {dealt > 1 ? `one of their ${NUMBERS[dealt]} modifiers` : "their one modifier"} in a tile
          on the board. It stays secret until the round is scored, and works on whoever collected
          that tile.
        </Rule>
      )}
      <Rule
        title="Score"
        box={box}
        figure={
          <Example
            tiles={{ "-1,0": "yellow 40", "0,0": "red 40", "1,0": "blue 40", "0,-1": "orange 40" }}
            hiding={dealt ? ["0,0", "0,-1"] : []}
          />
        }
      >
        The round ends when someone plays their last tile, or when nobody can place in three turns
        each. {dealt ? "The modifiers turn over; add" : "Add"} what you collected, and subtract the
        tiles that you never played. The highest total over all rounds wins.
      </Rule>
    </>
  );
}
