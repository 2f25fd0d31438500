import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { transport } from "../../../transport";
import { heldAt } from "../../../transport/seats";
import { focusOn, isUsingKeys } from "../../../ui/access/focus";
import { Button, Dialog } from "../../../ui/controls";
import { Board } from "../board/Board";
import { Gems, outlineOf } from "../board/drawing";
import type { Mine } from "../mine/geometry";
import { isWave } from "../mine/tracer";
import { useReply, Waiting } from "../reply";
import type { SheetState } from "../sheet/draft";
import type { WavesTable } from "../types.gen";

const STEPS = [
  { step: "conflict", title: "a conflict", work: "Checking your draft…" },
  { step: "question", title: "a good question", work: "Weighing the questions…" },
  { step: "piece", title: "a certain gem", work: "Looking for one…" },
] as const;

interface Props {
  table: WavesTable;
  sheet: SheetState;
}

/** The Hint button. Each step tells more than the last, and has to be asked for. */
export function Hints(props: Props) {
  const [at, setAt] = useState<number | null>(null);
  return (
    <>
      <Button onTap={() => setAt(0)}>Hint</Button>
      {at !== null && <Step {...props} at={at} onStep={setAt} />}
    </>
  );
}

interface StepProps extends Props {
  at: number;
  onStep(at: number | null): void;
}

function Step({ table, sheet, at, onStep }: StepProps) {
  const { answers, draft } = sheet;
  const { step, title, work } = STEPS[at] ?? STEPS[0];
  const next = STEPS[at + 1];
  const body = { step, draft: draft.mine };
  const reply = useReply(JSON.stringify([body, answers.length]), () => {
    const token = heldAt(table.id)?.token;
    return transport.call(
      "waves_hint",
      { table_id: table.id, ...body },
      { token, seat: table.seat },
    );
  });
  const hint = reply.value;
  const gems = (hint?.gems ?? {}) as Mine;
  const others = Object.entries(draft.mine).filter(([piece]) => !(piece in gems));
  const question = hint?.question ?? null;
  const hasAdvice = question !== null || Object.keys(gems).length > 0;
  // A second press of Enter must not ask for yet another hint.
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => focusOn(isUsingKeys() && at > 0 ? words.current : null), [at]);

  const use = () => {
    onStep(null);
    sheet.choose(null);
    if (question) sheet.select(question);
    if (step === "piece") draft.change({ mine: { ...draft.mine, ...gems } });
  };
  const offer = {
    conflict: question ? "Show that answer" : "Back to my sheet",
    question: `Pick ${isWave(question ?? "") ? "wave" : "cell"} ${question}`,
    piece: "Put it on my sheet",
  }[step];
  return (
    <Dialog title={`Hint ${at + 1} of ${STEPS.length}: ${title}`} onClose={() => onStep(null)}>
      <div class="hint" data-step={step}>
        <p aria-live="polite" ref={words}>
          {hint ? hint.text : <Waiting reply={reply}>{work}</Waiting>}
        </p>
        <div class="hint-picture" inert>
          <Board label="The hint" answers={answers} selected={question} onLabel={() => {}}>
            <g opacity={Object.keys(gems).length ? 0.3 : 1}>
              <Gems mine={Object.fromEntries(others)} />
            </g>
            <Gems mine={gems} />
            {Object.entries(gems).map(([piece, corners]) => (
              <polygon key={piece} class="hinted" points={outlineOf(corners)} />
            ))}
          </Board>
        </div>
        <Button primary={hasAdvice} onTap={hasAdvice ? use : () => onStep(null)}>
          {hasAdvice ? offer : "Back to my sheet"}
        </Button>
        <Button onTap={() => onStep(next ? at + 1 : 0)}>
          {next ? `Next hint: ${next.title}` : "Back to the first hint"}
        </Button>
      </div>
    </Dialog>
  );
}
