import { classes } from "../../../ui/classes";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { signedName } from "../pieces/modifiers";
import { hexagon, ModifierDisc, Tile, tileName } from "../pieces/tiles";
import type { Options, PlayerView } from "../types.gen";

const WIDTH = 360;
const TILE_STEP = 61;
const MODIFIER_STEP = 40;
/** More modifiers than this take a second row, in place of their caption. */
const MODIFIERS_ACROSS = 3;

interface Props {
  player: PlayerView;
  options: Options;
  playable: string[];
  held: string | null;
  onPiece(piece: string): void;
}

export function Hand({ player, options, playable, held, onPiece }: Props) {
  const touchProps = (pieces: (string | null)[], index: number) => {
    const piece = pieces[index] ?? "";
    return {
      lit: playable.includes(piece),
      chosen: pieces.indexOf(held) === index,
      onTap: () => onPiece(piece),
    };
  };
  // There is always room for a full hand, so that nothing shifts as it is played.
  const handEnd = options.starting_hand * TILE_STEP + 55;
  const needed = handEnd + (options.modifiers_each ? MODIFIERS_ACROSS * MODIFIER_STEP + 2 : 0);
  const width = Math.max(needed, WIDTH);
  const hasTwoRows = player.modifiers.length > MODIFIERS_ACROSS;
  const indent = Math.max(MODIFIERS_ACROSS - options.modifiers_each, 0) / 2;
  const modifierAt = (index: number) => [
    handEnd + 21 + ((index % MODIFIERS_ACROSS) + indent) * MODIFIER_STEP,
    hasTwoRows ? 20 + Math.floor(index / MODIFIERS_ACROSS) * MODIFIER_STEP : 36,
  ];
  return (
    <SvgBoard
      class="tile-hand"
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
          class="hand-slot"
          style={{ transform: `translate(${index * TILE_STEP + 82}px, 42px)` }}
        >
          <SvgButton
            kind="in-hand"
            label={`${tileName(tile ?? "")} in your hand`}
            {...touchProps(player.hand, index)}
          >
            <polygon class="rim" points={hexagon(33)} />
            <Tile tile={tile ?? ""} />
          </SvgButton>
        </g>
      ))}
      {player.modifiers.map((name, index) => (
        <g key={index} transform={`translate(${modifierAt(index).join(" ")})`}>
          <SvgButton
            kind="in-hand"
            label={`Modifier ${signedName(name ?? "")}`}
            {...touchProps(player.modifiers, index)}
          >
            <circle class="rim" r="19" />
            <ModifierDisc name={name} radius={16} />
          </SvgButton>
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
    </SvgBoard>
  );
}
