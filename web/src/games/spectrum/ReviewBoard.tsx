import { t } from "../../locales";
import { Scroller, Segments } from "../../ui/controls";
import { useScopedState } from "../../ui/hooks";
import { PlayerName, SeatFace } from "../../ui/table/Players";
import type { ReviewBoardProps } from "../../ui/table/types";
import { modifierOf } from "./pieces/modifiers";
import { cellNamed, cellTransform, hexagon, ModifierIcon, Tile, TileIcon } from "./pieces/tiles";
import { Board } from "./table/Board";
import { type Choice, choicesOf } from "./table/choices";
import { explainTile } from "./table/descriptions";
import { Tallies } from "./table/Results";
import { roundName, Score } from "./table/Standing";
import type { Options, SpectrumEvent, SpectrumView } from "./types.gen";

type Props = ReviewBoardProps<SpectrumView, SpectrumEvent, Options>;
type Pointer = Choice & { kind: string };

const POINTER_NAMES: Record<string, string> = {
  played: t("[a key to the board: the move that was played] played"),
  expert: t("[a key to the board: the expert's move] expert"),
};

export function ReviewBoard(props: Props) {
  const { table, remark } = props;
  const scored = table.newEvents.find((event) => event.type === "scored");
  const [chosen, choose] = useScopedState<number>(`${table.version} ${remark?.move}`);
  if (!scored) return <Position {...props} />;
  // The move that ends a round also deals the next. A remark is about the new round's first turn.
  const round = chosen ?? (remark ? table.view.round : scored.round);
  return (
    <>
      {!table.result && (
        <Segments
          label={t("Round to show")}
          choices={[
            [scored.round, t("The scores")],
            [table.view.round, t("The next deal")],
          ]}
          chosen={round}
          onChoose={choose}
        />
      )}
      {round === scored.round ? <Tallies table={table} scored={scored} /> : <Position {...props} />}
    </>
  );
}

/** The board with its modifiers face up, above every hand. */
function Position({ table, remark }: Props) {
  const { view, voice } = table;
  const pointers = Object.entries({ played: remark?.played, expert: remark?.better }).flatMap(
    ([kind, action]) =>
      choicesOf({ ...table, legal: action ? [action] : [] }).map((each) => ({ ...each, kind })),
  );
  return (
    <>
      <Board
        key={view.round}
        table={table}
        choices={[]}
        picked={undefined}
        pointers={remark && <Pointers pointers={pointers} />}
        onCell={(_, tile) => tile && explainTile(tile, table)}
      >
        <p class="round-name">{roundName(table.options, view.round)}</p>
        {pointers.map(({ kind }) => (
          <p key={kind} class={`pointer-key ${kind}`}>
            <svg viewBox="-30 -33 60 66" aria-hidden="true">
              <polygon class="ring" points={hexagon()} />
            </svg>
            {POINTER_NAMES[kind]}
          </p>
        ))}
      </Board>
      <Scroller kind="review-hands" label={t("[the tiles that each player holds] Hands")}>
        {view.players.map((player, seat) => (
          <p key={seat} class={table.toAct.includes(seat) ? "acting" : undefined}>
            <SeatFace table={table} seat={seat} />
            <PlayerName>{voice.name(seat)}</PlayerName>
            <span class="result-pieces">
              {player.hand.map((tile, at) => (
                <TileIcon key={at} tile={tile ?? ""} />
              ))}
              {player.modifiers.map((name, at) => (
                <ModifierIcon key={`modifier ${at}`} name={name} />
              ))}
            </span>
            <Score table={table} seat={seat} />
          </p>
        ))}
      </Scroller>
    </>
  );
}

/** Rings the cells of a remark. Their names are under the board, where they cover no tile. */
function Pointers({ pointers }: { pointers: Pointer[] }) {
  const [first, second] = pointers;
  const isShared = first?.cell === second?.cell && first?.piece !== second?.piece;
  return pointers.map(({ cell, piece, kind }, index) => (
    <g key={kind} class={`pointer ${kind}`} transform={cellTransform(cellNamed(cell))}>
      <polygon class="ring" points={hexagon(28)} />
      {!modifierOf(piece) && !(index && cell === first?.cell && !isShared) && (
        <g transform={isShared ? `translate(${index ? 11 : -11}) scale(0.42)` : "scale(0.7)"}>
          <Tile tile={piece} />
        </g>
      )}
    </g>
  ));
}
