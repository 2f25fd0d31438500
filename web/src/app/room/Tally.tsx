import { counted, isolated } from "../../ui/words";
import type { RoomView } from "../server.gen";

const MOST_IN_LINE = 4;

export function Tally({ room: { tally } }: { room: RoomView }) {
  if (!tally.length) return <p class="note">The tally starts when the first game ends.</p>;
  return (
    <table class="tally">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Wins</th>
          <th scope="col">Games</th>
        </tr>
      </thead>
      <tbody>
        {tally.map(({ name, wins, games }) => (
          <tr key={name}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{wins}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** From the second game on. */
export function TallyLine({ room: { id, tally } }: { room: RoomView }) {
  const leaders = tally.filter(({ wins }) => wins > 0).slice(0, MOST_IN_LINE);
  if (id === null || !leaders.length) return null;
  const words = leaders.map(
    ({ name, wins }, at) => `${isolated(name)} ${at ? wins : counted(wins, "win")}`,
  );
  return <p class="note tally-line">So far: {words.join(" · ")}</p>;
}
