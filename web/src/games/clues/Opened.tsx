import { Name } from "../../ui/Name";
import { Scroller } from "../../ui/Scroller";
import type { Opening } from "../../ui/table";
import { Instruments } from "./Instruments";
import { LightTable } from "./LightTable";
import type { CluesEvent } from "./narration";
import { Guessed, REVEAL_STEPS, Revealed } from "./Revealed";
import type { CluesView, Options } from "./view.gen";

/** Every piece named, and the guesses made so far. */
export function Opened({ table, remark }: Opening<CluesView, CluesEvent, Options>) {
  const { view, voice, fresh } = table;
  const reveal = fresh.find((event) => event.type === "reveal");
  // The move that ends one game also deals the next, on which the first turn is taken.
  if (reveal && !remark) return <Revealed table={table} reveal={reveal} step={REVEAL_STEPS} />;
  return (
    <>
      <LightTable table={table} lift={null} onPick={() => {}} />
      <Instruments table={table} />
      <Scroller kind="open-guesses" label="Guesses so far">
        {view.guesses.map(({ seat, colours }) => (
          <p key={seat}>
            <Name>{voice.name(seat)}</Name>
            <Guessed colours={colours ?? []} covers={view.covers} />
          </p>
        ))}
        {!view.guesses.length && <p class="note">Nobody has guessed yet.</p>}
      </Scroller>
    </>
  );
}
