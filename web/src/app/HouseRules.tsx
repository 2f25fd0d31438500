import { clockWords, type Game } from "./games";
import { changedOptions, type Options, valueInWords } from "./options";
import { useListInWords } from "./ownList";
import type { Snapshot } from "./server.gen";

interface Props {
  game: Game;
  options: Options;
  /** A review or a lesson has none. */
  snapshot?: Snapshot;
}

/** The options in which a table differs from the rules page. */
export function HouseRules({ game, options, snapshot }: Props) {
  const changed = changedOptions(game, options);
  const list = useListInWords(game, options);
  const clock = snapshot?.room.turn_clock ?? 0;
  if (!changed.length && !snapshot?.caution && !clock) return null;
  return (
    <section class="house-rules">
      <h3>At this table</h3>
      <ul>
        {changed.map((option) => (
          <li key={option.name}>
            {option.meaning}:{" "}
            <b>{option.is_list ? list : valueInWords(option, options[option.name])}</b>
          </li>
        ))}
        {clock > 0 && (
          <li>
            A bot moves for whoever takes longer than <b>{clockWords(clock)}</b>
          </li>
        )}
      </ul>
      {snapshot?.caution && <p class="warning">{snapshot.caution}</p>}
    </section>
  );
}
