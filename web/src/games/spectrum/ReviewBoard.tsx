import { Scroller } from "../../ui/controls";
import { PlayerName } from "../../ui/table/Players";
import type { ReviewBoardProps } from "../../ui/table/types";
import { capital } from "../../ui/words";
import { ModifierIcon, TileIcon } from "./pieces/tiles";
import { Board, choicesOf, describeTile } from "./table/Board";
import { collectedValue, Tallies } from "./table/Results";
import type { Options, PlayerView, SpectrumEvent, SpectrumView } from "./types.gen";

/** A position in a review: the board with its modifiers face up, above every hand. */
export function ReviewBoard({
  table,
  remark,
}: ReviewBoardProps<SpectrumView, SpectrumEvent, Options>) {
  const { view, voice, newEvents } = table;
  const scored = newEvents.find((event) => event.type === "scored");
  // The move that ends a round also deals the next. A remark is about the new round's first turn.
  if (scored && !remark) return <Tallies table={table} scored={scored} />;
  const pointers = Object.entries({ played: remark?.played, expert: remark?.better }).flatMap(
    ([words, action]) =>
      choicesOf({ ...table, legal: action ? [action] : [] }).map(({ cell }) => ({ cell, words })),
  );
  return (
    <>
      <div class="hex-table">
        <Board
          key={view.round}
          table={table}
          choices={[]}
          picked={undefined}
          pointers={pointers}
          onCell={(_, tile) => tile && table.explain(`${capital(describeTile(tile, table))}.`)}
        />
      </div>
      <Scroller kind="review-hands" label="Hands">
        {view.seats.map((seat) => {
          const player = view.players[seat] as PlayerView;
          return (
            <p key={seat} class={table.toAct.includes(seat) ? "acting" : undefined}>
              <PlayerName>{voice.name(seat)}</PlayerName>
              {player.hand.map((tile, at) => (
                <TileIcon key={at} tile={tile ?? ""} />
              ))}
              {player.modifiers.map((name, at) => (
                <ModifierIcon key={`modifier ${at}`} name={name ?? ""} />
              ))}
              <span>{collectedValue(player)}</span>
            </p>
          );
        })}
      </Scroller>
    </>
  );
}
