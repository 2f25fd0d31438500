import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { DialogButton } from "../../../ui/controls";
import { Cited, StepBoard } from "../explanation/StepBoard";
import { BackAndNext, StepText, useSolution } from "../explanation/stepping";
import type { Notes } from "./notes";

/** The spoiler that goes through what the notes prove, a step at a time. */
export function StepsButton({ notes }: { notes: Notes }) {
  return (
    <DialogButton label={t("[of a deduction] Steps")} title={t("Step by step")}>
      <Steps notes={notes} />
    </DialogButton>
  );
}

function Steps({ notes: { text, diamond, blackbody, answers } }: { notes: Notes }) {
  const [at, turn] = useState(0);
  const solution = useSolution(at, text, diamond, blackbody);
  return (
    <div class="hint">
      <div class="hint-words">
        <p aria-live="polite">
          <strong>{solution.title}</strong> <StepText showing={solution} />
        </p>
        <Cited step={solution.step} />
      </div>
      <div class="hint-picture">
        <StepBoard answers={answers} known={solution.known} step={solution.step} />
      </div>
      <div class="actions">
        <BackAndNext solution={solution} onTurn={turn} />
      </div>
    </div>
  );
}
