import { classes } from "../../ui/classes";
import { Surface } from "../../ui/Surface";
import { Touch } from "../../ui/Touch";
import { signedName } from "./modifiers";
import { hexagon, Tile, Token, tileName } from "./tiles";
import type { Options, PlayerView } from "./view.gen";

const WIDTH = 360;
const TILE_STEP = 61;
const TOKEN_STEP = 40;
/** More modifiers than this take a second row, in place of their caption. */
const TOKENS_ACROSS = 3;

interface Props {
  player: PlayerView;
  options: Options;
  /** The tiles or modifiers that can be played now. */
  playable: string[];
  held: string | null;
  onPiece(piece: string): void;
}

/** The player's stack, hand and modifiers. */
export function Rack({ player, options, playable, held, onPiece }: Props) {
  const touching = (pieces: (string | null)[], index: number) => {
    const piece = pieces[index] ?? "";
    return {
      lit: playable.includes(piece),
      chosen: pieces.indexOf(held) === index,
      onTap: () => onPiece(piece),
    };
  };
  // Sized for a full hand, so that nothing shifts as it is played.
  const handEnd = options.starting_hand * TILE_STEP + 55;
  const needed = handEnd + (options.modifiers_each ? TOKENS_ACROSS * TOKEN_STEP + 2 : 0);
  const width = Math.max(needed, WIDTH);
  const hasTwoRows = player.modifiers.length > TOKENS_ACROSS;
  const indent = Math.max(TOKENS_ACROSS - options.modifiers_each, 0) / 2;
  const tokenAt = (index: number) => [
    handEnd + 21 + ((index % TOKENS_ACROSS) + indent) * TOKEN_STEP,
    hasTwoRows ? 20 + Math.floor(index / TOKENS_ACROSS) * TOKEN_STEP : 36,
  ];
  return (
    <Surface
      class="rack"
      viewBox={`${(needed - width) / 2} 0 ${width} 80`}
      label={`Your tiles and modifiers, with ${player.stack.length} more in your stack`}
    >
      <g transform="translate(24 36)">
        <polygon class={classes("stack", { spent: !player.stack.length })} points={hexagon(20)} />
        <text class="stack-count">{player.stack.length}</text>
        <text class="caption" y="31" font-size="10.5">
          stack
        </text>
      </g>
      {player.hand.map((tile, index) => (
        <g
          key={`${tile} ${player.hand.indexOf(tile) - index}`}
          class="slide"
          style={{ transform: `translate(${index * TILE_STEP + 82}px, 42px)` }}
        >
          <Touch
            kind="in-hand"
            label={`${tileName(tile ?? "")} in your hand`}
            {...touching(player.hand, index)}
          >
            <polygon class="rim" points={hexagon(33)} />
            <Tile tile={tile ?? ""} />
          </Touch>
        </g>
      ))}
      {player.modifiers.map((name, index) => (
        <g key={index} transform={`translate(${tokenAt(index).join(" ")})`}>
          <Touch
            kind="in-hand"
            label={`Modifier ${signedName(name ?? "")}`}
            {...touching(player.modifiers, index)}
          >
            <circle class="rim" r="19" />
            <Token name={name} radius={16} />
          </Touch>
        </g>
      ))}
      {options.modifiers_each > 0 && !hasTwoRows && (
        <text
          class="caption"
          x={handEnd + 61}
          y={player.modifiers.length ? 67 : 42}
          font-size="10.5"
        >
          {player.modifiers.length ? "your modifiers" : "no modifiers left"}
        </text>
      )}
    </Surface>
  );
}
