import { clockWords, type Game } from "./games";
import type { OptionListing, Snapshot, ValueListing } from "./server.gen";

type Value = OptionListing["default"];

function inWords({ value, words }: ValueListing): string {
  if (!words) return String(value);
  return typeof value === "number" && value !== 0 ? `${value}: ${words}` : words;
}

interface Props {
  option: OptionListing;
  value: Value;
  wordsOf?(value: ValueListing): string;
  onChange(value: Value): void;
}

export function OptionField({ option, value, wordsOf = inWords, onChange }: Props) {
  if (typeof value === "boolean") {
    return (
      <label class="field">
        <span>{option.meaning}</span>
        <input
          type="checkbox"
          class="switch"
          name={option.name}
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      </label>
    );
  }
  if (typeof value === "string") {
    return (
      <fieldset class="choices">
        <legend>{option.meaning}</legend>
        {option.values.map((each) => (
          <label key={each.value}>
            <input
              type="radio"
              name={option.name}
              value={String(each.value)}
              checked={each.value === value}
              onChange={() => onChange(each.value)}
            />
            {wordsOf(each)}
          </label>
        ))}
      </fieldset>
    );
  }
  return (
    <label class="field">
      <span>{option.meaning}</span>
      <select
        name={option.name}
        value={value}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {option.values.map((each) => (
          <option key={each.value} value={String(each.value)}>
            {wordsOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function optionsInForce(game: Game, values: Snapshot["options"]): OptionListing[] {
  const idle = game.drawn.idleOptions?.(values) ?? [];
  return game.options.filter((option) => !idle.includes(option.name));
}

/** The options in which a table differs from the rules page. */
export function HouseRules({ game, snapshot }: { game: Game; snapshot: Snapshot }) {
  const changed = optionsInForce(game, snapshot.options).filter(
    (option) => snapshot.options[option.name] !== option.default,
  );
  const clock = snapshot.room.turn_clock;
  if (!changed.length && !snapshot.caution && !clock) return null;
  return (
    <section class="house-rules">
      <h3>At this table</h3>
      <ul>
        {changed.map((option) => {
          const value = snapshot.options[option.name];
          const listing = option.values.find((each) => each.value === value);
          return (
            <li key={option.name}>
              {option.meaning}: <b>{listing ? inWords(listing) : value ? "yes" : "no"}</b>
            </li>
          );
        })}
        {clock > 0 && (
          <li>
            A bot moves for whoever takes longer than <b>{clockWords(clock)}</b>
          </li>
        )}
      </ul>
      {snapshot.caution && <p class="warning">{snapshot.caution}</p>}
    </section>
  );
}
