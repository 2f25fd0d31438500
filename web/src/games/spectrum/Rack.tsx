import { classes } from "../../ui/classes";
import { Surface } from "../../ui/Surface";
import { Touch } from "../../ui/Touch";
import { hexagon, signedName, Tile, Token, tileName } from "./tiles";
import type { PlayerView } from "./view.gen";

interface Props {
  player: PlayerView;
  /** The tiles or modifiers that can be played now. */
  playable: string[];
  held: string | null;
  onPiece(piece: string): void;
}

/** The player's stack, hand and modifiers. */
export function Rack({ player, playable, held, onPiece }: Props) {
  const touching = (pieces: (string | null)[], index: number) => {
    const piece = pieces[index] ?? "";
    return {
      lit: playable.includes(piece),
      chosen: pieces.indexOf(held) === index,
      onTap: () => onPiece(piece),
    };
  };
  return (
    <Surface
      class="rack"
      viewBox="0 0 360 80"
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
          style={{ transform: `translate(${index * 61 + 82}px, 42px)` }}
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
        <g key={index} transform={`translate(${index * 40 + 259} 36)`}>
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
      <text class="caption" x="299" y={player.modifiers.length ? 67 : 42} font-size="10.5">
        {player.modifiers.length ? "your modifiers" : "no modifiers left"}
      </text>
    </Surface>
  );
}
