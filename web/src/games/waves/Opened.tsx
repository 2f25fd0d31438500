import { useChoice } from "../../ui/hooks";
import type { Opening } from "../../ui/table";
import type { Mine } from "./geometry";
import type { WavesEvent } from "./narration";
import { OpenMine } from "./OpenMine";
import { rolesAt } from "./roles";
import type { Options, WavesView } from "./view.gen";

/** The mine that was just asked about, with the best question lit. */
export function Opened({ table, seat, remark }: Opening<WavesView, WavesEvent, Options>) {
  const { view, voice, fresh } = table;
  const [selected, select] = useChoice<string>(table.version);
  const { isDuel } = rolesAt(table);
  const built = fresh.find((event) => event.type === "built");
  const hunter = fresh.find((event) => event.type === "answer" || event.type === "solution");
  const number = !isDuel ? 0 : built && "seat" in built ? built.seat : 1 - (hunter?.seat ?? seat);
  const { pieces, answers } = view.mines[number] ?? { pieces: null, answers: [] };
  const label = isDuel ? `${voice.possessive(number)} mine` : "The mine";
  const best = remark?.better?.split(" ")[1];
  const advice = pieces ? "Tap any label to see its wave." : "It is built in the next moves.";
  return (
    <>
      <div class="mines">
        <OpenMine
          key={number}
          label={label}
          mine={(pieces ?? {}) as Mine}
          answers={answers}
          selected={selected}
          onSelect={select}
          lit={best ? [best] : []}
        />
      </div>
      <p class="note legend">
        {label}. {best ? `The best question, ${best}, is lit.` : advice}
      </p>
    </>
  );
}
