import { t } from "../../../locales";
import { useScopedState } from "../../../ui/hooks";
import type { ReviewBoardProps } from "../../../ui/table/types";
import { OpenMine } from "../board/OpenMine";
import type { Mine } from "../mine/geometry";
import type { Options, WavesEvent, WavesView } from "../types.gen";
import { mineName, TAP_ANY_LABEL } from "../words";

/** Shows the mine that was just asked about, with the best question highlighted. */
export function ReviewBoard({
  table,
  seat,
  remark,
}: ReviewBoardProps<WavesView, WavesEvent, Options>) {
  const { view, voice, newEvents } = table;
  const [selected, select] = useScopedState<string>(table.version);
  const isDuel = view.mines.length === 2;
  const built = newEvents.find((event) => event.type === "built");
  const hunter = newEvents.find((event) => event.type === "answer" || event.type === "solution");
  const number = !isDuel ? 0 : built ? built.seat : 1 - (hunter?.seat ?? seat);
  const { pieces, answers } = view.mines[number] ?? { pieces: null, answers: [] };
  const label = mineName(isDuel ? voice.shortened().who(number) : null);
  const best = remark?.better?.split(" ")[1];
  const advice = pieces ? TAP_ANY_LABEL : t("[“it” is a mine] It is built in the next moves.");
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
        {label}. {best ? t("The best question, {best, label}, is lit.", { best }) : advice}
      </p>
    </>
  );
}
