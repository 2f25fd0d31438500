import { Result } from "../../ui/Result";
import { Scroller } from "../../ui/Scroller";
import { counted } from "../../ui/words";
import { BLACK, COLOURS, Minis, times } from "./cards";
import type { ElementsTable } from "./narration";
import { Whites } from "./Players";

/** Every hand, open. */
export function Scores({ table: { view, voice, result } }: { table: ElementsTable }) {
  const rows = view.players.map((player, seat) => ({
    player,
    seat,
    points: player.whites - (player.hand?.[BLACK] ?? 0),
    won: result?.winners.includes(seat),
  }));
  const rank = ({ won, seat }: { won?: boolean; seat: number }) =>
    Number(won) - Number(view.resigned.includes(seat));
  if (result) rows.sort((a, b) => rank(b) - rank(a) || b.points - a.points);
  return (
    <Scroller kind="results" label="Hands and scores">
      {rows.map(({ player, seat, points, won }) => {
        const held = (card: string) => times(player.hand?.[card] ?? 0, card);
        const sum = `${counted(player.whites, "white")} − ${counted(held(BLACK).length, BLACK)}`;
        return (
          <Result
            key={seat}
            name={voice.name(seat)}
            sum={sum}
            points={points}
            won={won}
            hasResigned={view.resigned.includes(seat)}
          >
            <Whites player={player} />
            <Minis cards={held(BLACK)} />
            <span class="unscored">
              <Minis cards={COLOURS.flatMap(held)} />
            </span>
          </Result>
        );
      })}
    </Scroller>
  );
}

export function howItEnded({ result }: ElementsTable): string {
  const scores = result?.scores ?? [];
  const isTied = scores.filter((score) => score === Math.max(...scores)).length > 1;
  return isTied
    ? "A tie goes to more whites, then more colour cards."
    : "A white scores 1, and a black costs 1.";
}
