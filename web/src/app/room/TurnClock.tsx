import { clockWords } from "../games";
import { OptionField } from "../OptionField";
import type { OptionListing } from "../server.gen";

const CLOCK: OptionListing = {
  name: "turn_clock",
  meaning: "Turn clock: a bot moves for whoever keeps another person waiting",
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
