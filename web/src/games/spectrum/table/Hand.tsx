import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { FittedText } from "../../../ui/controls/FittedText";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { signedName } from "../pieces/modifiers";
import { faceOf, hexagon, ModifierDisc, Tile } from "../pieces/tiles";
import type { Options, PlayerView } from "../types.gen";

const WIDTH = 360;
const TILE_STEP = 61;
const MODIFIER_STEP = 40;
/** More modifiers than this take a second row, in place of their caption. */
const MODIFIERS_ACROSS = 3;

/** How many tiles of a stack are drawn. */
const STACK_LAYERS = 4;

const tileX = (index: number) => index * TILE_STEP + 82;

function heldLabel(tile: string): string {
  const { colour, value } = faceOf(tile);
  return t("{colour, colour} {value, number} in your hand", { colour, value });
}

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
  const hasTwoRows = options.modifiers_each > MODIFIERS_ACROSS;
  const indent = Math.max(MODIFIERS_ACROSS - options.modifiers_each, 0) / 2;
  const modifierAt = (index: number) => [
    handEnd + 21 + ((index % MODIFIERS_ACROSS) + indent) * MODIFIER_STEP,
    hasTwoRows ? 20 + Math.floor(index / MODIFIERS_ACROSS) * MODIFIER_STEP : 36,
  ];
  return (
    <SvgBoard
      class="tile-hand"
      viewBox={`${(needed - width) / 2} 0 ${width} 80`}
      label={t("Your tiles and modifiers, with {tiles, number} more in your stack", {
        tiles: player.stack.length,
      })}
    >
      <Stack count={player.stack.length} />
      {Array.from({ length: options.starting_hand }, (_, index) => (
        <polygon
          key={index}
          class="tile-place"
          data-index={index}
          points={hexagon(27)}
          transform={`translate(${tileX(index)} 42)`}
        />
      ))}
      {Array.from({ length: options.modifiers_each }, (_, index) => (
        <circle
          key={index}
          class="modifier-place"
          data-index={index}
          r="15"
          transform={`translate(${modifierAt(index).join(" ")})`}
        />
      ))}
      {player.hand.map((tile, index) => (
        <g
          key={`${tile} ${player.hand.indexOf(tile) - index}`}
          class="hand-slot"
          data-index={index}
          style={{ transform: `translate(${tileX(index)}px, 42px)` }}
        >
          <SvgButton
            kind="in-hand"
            label={heldLabel(tile ?? "")}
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
            label={t("[modifier is a name, such as ×5 or “pass left”] Modifier {modifier}", {
              modifier: signedName(name ?? ""),
            })}
            {...touchProps(player.modifiers, index)}
          >
            <circle class="rim" r="19" />
            <ModifierDisc name={name} radius={16} />
          </SvgButton>
        </g>
      ))}
      {options.modifiers_each > 0 && !hasTwoRows && (
        <FittedText
          kind="caption"
          x={handEnd + 61}
          y={67}
          size={10.5}
          room={MODIFIERS_ACROSS * MODIFIER_STEP}
        >
          {player.modifiers.length
            ? t("[a short caption] your modifiers")
            : t("[a short caption] no modifiers left")}
        </FittedText>
      )}
    </SvgBoard>
  );
}

/** Draws a pile of face-down tiles, which gets lower as it is used. */
function Stack({ count }: { count: number }) {
  const layers = Math.min(count, STACK_LAYERS) || 1;
  return (
    <g transform="translate(24 39)">
      {Array.from({ length: layers }, (_, layer) => (
        <polygon
          key={layer}
          class={classes("tile-back", { stack: layer === layers - 1, spent: !count })}
          points={hexagon(20)}
          transform={`translate(0 ${-3.5 * layer})`}
        />
      ))}
      <text class={classes("stack-count", { spent: !count })} y={-3.5 * (layers - 1)}>
        {count}
      </text>
      <FittedText kind="caption" y={28} size={10.5} room={48}>
        {t("[under a player's own pile of tiles] stack")}
      </FittedText>
    </g>
  );
}
