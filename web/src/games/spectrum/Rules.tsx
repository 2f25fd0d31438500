import { t } from "../../locales";
import { FittedText } from "../../ui/controls/FittedText";
import { Rule } from "../../ui/Rule";
import { boxOf, piecesInWords } from "./pieces/box";
import { changesValue, modifierName, modifierOf } from "./pieces/modifiers";
import { cellNamed, cellTransform, faceOf, ModifierDisc, Ring, Tile } from "./pieces/tiles";
import { roundsOf } from "./table/Standing";
import { DEFAULTS, type Options, STACK } from "./types.gen";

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

function hidingRule({
  players,
  two_player_modifier,
  modifier_turn,
  modifiers_each,
}: Options): string {
  const isOpponents = players === 2 && two_player_modifier === "opponent";
  return t(
    `After each placement, {turns, plural, =0 {the player who placed} =1 {the next player}
    other {the player {turns, spelt} turns ahead}} may hide {dealt, plural, one {their one modifier}
    other {one of their {dealt, spelt} modifiers}} in a tile on the board. It stays secret until the
    round is scored, and works on whoever collected that tile.`,
    { turns: isOpponents ? 1 : modifier_turn % players, dealt: modifiers_each },
  );
}

function dealing(options: Options): string {
  const { players, stack, modifiers_each } = options;
  const match = t(
    `A match for {players, spelt} has {rounds, plural, one {one round}
    other {{rounds, spelt} rounds}}. In a round, each player gets {tiles, plural, one {one tile}
    other {{tiles, spelt} tiles}}.`,
    { players, rounds: roundsOf(options), tiles: stack || STACK[players] },
  );
  const inPlay = Object.entries(boxOf(options)).filter(
    ([piece]) => modifiers_each || !modifierOf(piece),
  );
  return `${match} ${piecesInWords(Object.fromEntries(inPlay))}`;
}

export function Rules({ options = DEFAULTS }: { options?: Options }) {
  const { starting_hand: hand, modifiers_each: dealt, matching, group_size } = options;
  const { whites, kinds } = piecesInPlay(options);
  const group = GROUP_CELLS.slice(0, group_size);
  const laid = (cells: string[], tileAt: (at: number) => string) =>
    Object.fromEntries(cells.map((cell, at) => [cell, tileAt(at)]));
  const beside = group.includes("1,-1") ? "2,-1" : "1,-1";
  // It matches its one neighbour by number. That place suits only a group of three.
  const uncollected = group_size === 3 && { "2,-1": `purple ${GROUP_VALUES[1]}` };
  const [white = -100] = whites;
  const box = "-110 -78 220 111";
  const modifiers = kinds.map((name, index) => {
    const across = Math.min(kinds.length - index + (index % 3), 3);
    const [x, y] = [((index % 3) - (across - 1) / 2) * 84, index < 3 ? -42 : 24];
    return (
      <g key={name} transform={`translate(${x} ${kinds.length > 3 ? y : -9})`}>
        <ModifierDisc name={name} radius={19} />
        <FittedText kind="caption" y={30} size={12} room={78}>
          {changesValue(name)
            ? t("[under a modifier, as in “tile ×5”] tile {sign}", { sign: modifierName(name) })
            : modifierName(name)}
        </FittedText>
      </g>
    );
  });
  return (
    <>
      <Rule
        title={t("[a rule's heading] Place a tile")}
        box={box}
        figure={
          <Example
            tiles={{ "0,-1": "red 20", "1,-1": "blue 50", "0,0": "red 50" }}
            ringed={["0,0"]}
          />
        }
      >
        {t(
          `On your turn, put {hand, plural, one {your tile} other {one of your {hand, spelt} tiles}}
          beside the board. It must match {matching, select, any {one} other {every}} tile that it
          touches, in colour or in number. If none fits, you swap one for a new tile.`,
          { hand, matching },
        )}
      </Rule>
      <Rule
        title={t("[a rule's heading; it counts tiles] Collect {size, spelt} or more", {
          size: group_size,
        })}
        box={box}
        figure={
          <Example
            tiles={{ ...uncollected, ...laid(group, (at) => `green ${GROUP_VALUES[at]}`) }}
            ringed={group}
          />
        }
      >
        {t(
          `If your tile joins {size, spelt} or more of one colour or one number, you collect them
          all, and score their numbers.`,
          { size: group_size },
        )}
      </Rule>
      <Rule
        title={t("[a rule's heading] Blacks and whites")}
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
        {t(
          `A black counts as whichever colour you need, but cannot be placed between two. A white
          goes anywhere{hasOneValue, select, true { and is worth {white, number}} other {}}: whoever
          collects a tile beside it takes it too.`,
          { hasOneValue: whites.length === 1, white },
        )}
      </Rule>
      {dealt > 0 && (
        <Rule
          title={t("[a rule's heading] Hide modifiers")}
          box="-130 -66 260 132"
          figure={modifiers}
        >
          {hidingRule(options)}
        </Rule>
      )}
      <Rule
        title={t("[a rule's heading: count the points] Score")}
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
        {t(
          `The round ends when someone plays their last tile, or when nobody can place in three
          turns each. {hasModifiers, select, true {The modifiers turn over; add} other {Add}} what
          you collected, and subtract the tiles that you never played. The highest total over all
          rounds wins.`,
          { hasModifiers: dealt > 0 },
        )}
      </Rule>
      <p class="note">{dealing(options)}</p>
    </>
  );
}
