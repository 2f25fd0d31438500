import { counted, figure } from "../../ui/words";
import type { SpectrumTable } from "./narration";
import { SmallTile, worth } from "./tiles";
import type { PlayerView } from "./view.gen";

/** At face value. A question mark stands for the modifiers, which count only at scoring. */
export function pileWorth({ collected }: PlayerView): string {
  return (
    figure(worth(collected.map((each) => each.tile))) +
    (collected.some((each) => each.modifier) ? "?" : "")
  );
}

/** What each player has collected in this round, and has left. */
export function Piles({ table: { view, voice } }: { table: SpectrumTable }) {
  return (
    <ul class="piles">
      {view.seats.map((seat) => {
        const player = view.players[seat] as PlayerView;
        const left = `${counted(player.hand.length + player.stack.length, "tile")}, ${counted(player.modifiers.length, "modifier")} left`;
        return (
          <li key={seat}>
            <div class="result-name">
              <b>{voice.name(seat)}</b>
              <span class="note">
                {left}
                {view.round > 1 && ` · ${figure(view.totals[seat] ?? 0)} so far`}
              </span>
            </div>
            <div class="result-pieces">
              {player.collected.map(({ tile, modifier }, at) => (
                <SmallTile key={at} tile={tile} inside={modifier?.name} />
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
