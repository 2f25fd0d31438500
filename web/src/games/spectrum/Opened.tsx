import { Name } from "../../ui/Name";
import { Scroller } from "../../ui/Scroller";
import type { Opening } from "../../ui/table";
import { capital } from "../../ui/words";
import { Board, describe } from "./Board";
import { choicesAt } from "./choices";
import type { SpectrumEvent } from "./narration";
import { pileWorth } from "./Piles";
import { Tallies } from "./Scoring";
import { SmallTile, SmallToken } from "./tiles";
import type { Options, PlayerView, SpectrumView } from "./view.gen";

/** The board with its modifiers face up, above every hand. */
export function Opened({ table, remark }: Opening<SpectrumView, SpectrumEvent, Options>) {
  const { view, voice, fresh } = table;
  const scored = fresh.find((event) => event.type === "scored");
  // The move that ends one round also deals the next, on which the first turn is taken.
  if (scored && !remark) return <Tallies table={table} scored={scored} />;
  const pointers = Object.entries({ played: remark?.played, expert: remark?.better }).flatMap(
    ([words, action]) =>
      choicesAt({ ...table, legal: action ? [action] : [] }).map(({ cell }) => ({ cell, words })),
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
          onCell={(_, tile) => tile && table.explain(`${capital(describe(tile, table))}.`)}
        />
      </div>
      <Scroller kind="open-hands" label="Hands">
        {view.seats.map((seat) => {
          const player = view.players[seat] as PlayerView;
          return (
            <p key={seat} class={table.toAct.includes(seat) ? "acting" : undefined}>
              <Name>{voice.name(seat)}</Name>
              {player.hand.map((tile, at) => (
                <SmallTile key={at} tile={tile ?? ""} />
              ))}
              {player.modifiers.map((name, at) => (
                <SmallToken key={`modifier ${at}`} name={name ?? ""} />
              ))}
              <span>{pileWorth(player)}</span>
            </p>
          );
        })}
      </Scroller>
    </>
  );
}
