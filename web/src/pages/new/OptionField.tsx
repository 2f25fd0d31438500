import { clockWords, inWords, type Value, valuesWith } from "../../app/games";
import { t } from "../../locales";
import type { OptionListing, ValueListing } from "../../transport/calls.gen";
import { Switch } from "../../ui/controls";

interface Props {
  option: OptionListing;
  value: Value;
  wordsOf?(value: ValueListing): string;
  onChange(value: Value): void;
}

/** Shows a switch for a yes or no, radio buttons for a word, and a menu for a number. */
export function OptionField({ option, value, wordsOf = inWords, onChange }: Props) {
  if (typeof value === "boolean") {
    return (
      <Switch name={option.name} checked={value} onChange={onChange}>
        {option.meaning}
      </Switch>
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
        {valuesWith(option, value).map((each) => (
          <option key={each.value} value={String(each.value)}>
            {wordsOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

const CLOCK: OptionListing = {
  name: "turn_clock",
  meaning: t("Turn clock: a bot moves for whoever keeps another person waiting"),
  default: 0,
  values: [0, 30, 60, 120, 300].map((value) => ({ value, words: clockWords(value) })),
  is_list: false,
  idle: [],
};

export function TurnClock({ seconds, onChange }: { seconds: number; onChange(now: number): void }) {
  return (
    <OptionField
      option={CLOCK}
      value={seconds}
      wordsOf={({ words }) => words ?? ""}
      onChange={(value) => onChange(Number(value))}
    />
  );
}
