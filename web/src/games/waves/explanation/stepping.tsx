/** The two ways through proved steps: a hint at a time from a sheet, and a whole solution. */
import { t } from "../../../locales";
import { transport } from "../../../transport";
import type { Explanation, Findings, ProvedStep } from "../../../transport/calls.gen";
import { Button } from "../../../ui/controls";
import { useStored } from "../../../ui/storage";
import { type Reply, useReply, Waiting } from "../reply";
import type { SheetState } from "../sheet/draft";
import { claimsOf, isFindings, knownAfter, NO_FINDINGS, sheetWith } from "./findings";

/** What is on show: a step, the end of the steps, or neither while the solver works. */
export interface Showing {
  reply: Reply<Explanation>;
  step?: ProvedStep;
  /** All that is known with it. */
  known: Findings;
  text?: string;
}

function showingOf(reply: Reply<Explanation>, at: number, meanwhile: Findings): Showing {
  const step = reply.value?.steps[at];
  const end = reply.value?.end;
  const known = step ? knownAfter(step) : (end?.known ?? meanwhile);
  return { reply, step, known, text: (step ?? end)?.text };
}

/**
 * Asks for the step that follows the sheet and the hints so far, which are stored under `key`. A
 * step joins those only once the player goes on from it, so a slip or a reload loses none.
 */
export function useDeduction(
  key: string,
  { draft, answers }: SheetState,
  isOpen: boolean,
  ask: (claims: Findings) => Promise<Explanation>,
) {
  const [shown, setShown] = useStored(key, NO_FINDINGS, isFindings);
  const claims = claimsOf(draft, shown);
  const reply = useReply(isOpen ? JSON.stringify([claims, answers.length]) : null, () =>
    ask(claims),
  );
  const showing = showingOf(reply, 0, shown);
  return { ...showing, goOn: () => setShown(showing.known), forget: () => setShown(NO_FINDINGS) };
}

/** Asks for every step, unless `at` is null. After the last step comes the end. */
export function useSolution(at: number | null, notes: string, diamond = false, blackbody = false) {
  const body = { notes, diamond, blackbody };
  const reply = useReply(at === null ? null : JSON.stringify(body), () =>
    transport.call("waves_steps", body),
  );
  const count = reply.value?.steps.length ?? 0;
  const now = Math.min(at ?? 0, count);
  const title =
    now < count ? t("Step {number, number} of {count, number}.", { number: now + 1, count }) : "";
  return { ...showingOf(reply, now, NO_FINDINGS), at: now, count, title };
}

export function StepText({ showing: { text, reply } }: { showing: Showing }) {
  return text ? (
    <span>{text}</span>
  ) : (
    <Waiting reply={reply}>{t("Looking for the simplest step…")}</Waiting>
  );
}

interface KeepProps {
  showing: Showing;
  sheet: SheetState;
  isMain?: boolean;
  onDone(): void;
}

/** Puts all that the picture shows on the sheet, as one change that can be undone. */
export function Keep({ showing: { known, text }, sheet, isMain, onDone }: KeepProps) {
  const empty = known.empty.filter((name) => !sheet.answers.some((each) => each.question === name));
  const changed = text ? sheetWith(sheet.draft, { ...known, empty }) : null;
  const keep = () => {
    onDone();
    sheet.choose(null);
    if (changed) sheet.draft.change(changed);
  };
  return (
    <Button primary={isMain && changed !== null} onTap={keep}>
      {changed ? t("Put it on my sheet") : t("Back to my sheet")}
    </Button>
  );
}

interface TurnerProps {
  solution: ReturnType<typeof useSolution>;
  onTurn(at: number): void;
}

export function BackAndNext({ solution: { at, count }, onTurn }: TurnerProps) {
  const button = (words: string, to: number) => {
    const exists = to >= 0 && to <= count;
    return (
      <Button
        kind="button repeatable"
        primary={to > at}
        dim={!exists}
        onTap={() => exists && onTurn(to)}
      >
        {words}
      </Button>
    );
  };
  return (
    <>
      {button(t("[to the step before] Back"), at - 1)}
      {button(t("[to the step after] Next"), at + 1)}
    </>
  );
}
