import { t } from "../../../locales";
import { Scroller } from "../../../ui/controls";
import { Result, SeatFace } from "../../../ui/table/Players";
import { Stage } from "../../../ui/table/Stage";
import { inWords } from "../narration";
import { BLACK, CardIcons, COLOURS, copies } from "../pieces/cards";
import type { ElementsTable } from "../types.gen";
import { scoreInWords, Whites } from "./Players";

export function Results({ table }: { table: ElementsTable }) {
  return (
    <Stage table={table} headline="" detail={howItEnded(table)}>
      <Scores table={table} />
    </Stage>
  );
}

export function Scores({ table }: { table: ElementsTable }) {
  const { view, voice, result } = table;
  const rows = view.players.map((player, seat) => ({
    player,
    seat,
    points: player.whites - (player.hand?.[BLACK] ?? 0),
    won: result?.winners.includes(seat),
  }));
  const rank = ({ won, seat }: { won?: boolean; seat: number }) =>
    Number(won) - Number(view.resigned.includes(seat));
  if (result)
    rows.sort(
      (a, b) =>
        rank(b) - rank(a) ||
        b.points - a.points ||
        b.player.whites - a.player.whites ||
        b.player.hand_size - a.player.hand_size,
    );
  return (
    <Scroller kind="results" label={t("Hands and scores")}>
      {rows.map(({ player, seat, points, won }) => {
        const held = (card: string) => copies(player.hand?.[card] ?? 0, card);
        return (
          <Result
            key={seat}
            name={voice.name(seat)}
            face={<SeatFace table={table} seat={seat} />}
            sum={scoreInWords(player.whites, held(BLACK).length)}
            points={points}
            won={won}
            hasResigned={view.resigned.includes(seat)}
          >
            <Whites player={player} seat={seat} />
            <CardIcons cards={held(BLACK)} />
            <span class="unscored" data-hand={seat}>
              <CardIcons cards={COLOURS.flatMap(held)} />
            </span>
          </Result>
        );
      })}
    </Scroller>
  );
}

function howItEnded({ events, voice, options }: ElementsTable): string {
  const ties = events.filter((event) => event.type === "tie break" || event.type === "tie");
  const told = ties.map((event) => inWords(event, voice.shortened(), options));
  return told.join(" ") || t("A white scores 1, and a black costs 1.");
}
