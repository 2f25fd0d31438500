import "./hints.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { request, SLOW_WORK } from "../../app/api";
import { heldAt } from "../../app/seats";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { focusOn, isUsingKeys } from "../../ui/focus";
import { Board } from "./Board";
import type { Drafting } from "./draft";
import { Gems, outlineOf } from "./drawing";
import type { Mine } from "./geometry";
import type { Hint } from "./hints.gen";
import type { WavesTable } from "./narration";
import { useReply, Waiting } from "./reply";
import { type Answer, isWave } from "./tracer";

const STEPS = [
  { step: "conflict", title: "a conflict", work: "Checking your draft…" },
  { step: "question", title: "a good question", work: "Weighing the questions…" },
  { step: "piece", title: "a certain gem", work: "Looking for one…" },
] as const;

interface Props {
  table: WavesTable;
  answers: Answer[];
  draft: Drafting;
  onSelect(question: string): void;
  /** The player acts on a hint, and so lets go of any gem in hand. */
  onUse(): void;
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

function Step({ table, answers, draft, onSelect, onUse, at, onStep }: StepProps) {
  const { step, title, work } = STEPS[at] ?? STEPS[0];
  const next = STEPS[at + 1];
  const body = { step, draft: draft.mine };
  const reply = useReply(JSON.stringify([body, answers.length]), () => {
    const token = heldAt(table.id)?.token;
    return request<Hint>("POST", `waves/hints/${table.id}?seat=${table.seat}`, {
      token,
      body,
      timeout: SLOW_WORK,
    });
  });
  const hint = reply.value;
  const gems = (hint?.gems ?? {}) as Mine;
  const question = hint?.question ?? null;
  const hasAdvice = question !== null || Object.keys(gems).length > 0;
  // A second press of Enter must not ask for yet another hint.
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => focusOn(isUsingKeys() && at > 0 ? words.current : null), [at]);

  const use = () => {
    onStep(null);
    onUse();
    if (question) onSelect(question);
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
        <Picture mine={draft.mine} gems={gems} answers={answers} question={question} />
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

interface PictureProps {
  mine: Mine;
  gems: Mine;
  answers: Answer[];
  question: string | null;
}

/** The sheet, with the gems that the hint is about outlined, and the others faint. */
function Picture({ mine, gems, answers, question }: PictureProps) {
  const others = Object.fromEntries(Object.entries(mine).filter(([piece]) => !(piece in gems)));
  return (
    <div class="hint-picture" inert>
      <Board label="The hint" answers={answers} selected={question} onLabel={() => {}}>
        <g opacity={Object.keys(gems).length ? 0.3 : 1}>
          <Gems mine={others} />
        </g>
        <Gems mine={gems} />
        {Object.entries(gems).map(([piece, corners]) => (
          <polygon key={piece} class="hinted" points={outlineOf(corners)} />
        ))}
      </Board>
    </div>
  );
}
