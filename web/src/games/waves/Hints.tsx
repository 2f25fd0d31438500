import "./hints.css";
import { useState } from "preact/hooks";
import { request } from "../../app/api";
import { heldAt } from "../../app/seats";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { tableKey, useKept } from "../../ui/kept";
import { Board } from "./Board";
import type { Drafting } from "./draft";
import { Gems, outlineOf } from "./drawing";
import type { Mine } from "./geometry";
import type { Hint } from "./hints.gen";
import type { WavesTable } from "./narration";
import { TIMEOUT, useReply, Waiting } from "./solver/reply";
import { type Answer, isWave } from "./tracer";

const STEPS = [
  { step: "conflict", title: "A conflict in your draft", work: "Checking your draft…" },
  { step: "question", title: "A good question", work: "Weighing the questions…" },
  { step: "piece", title: "A certain gem", work: "Looking for one…" },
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
  const { table, answers } = props;
  const [isOpen, setOpen] = useState(false);
  const [kept, keep] = useKept(tableKey(table.id, "hints"), { answers: 0, step: 0 });
  const reached = STEPS[kept?.step] ? kept.step : 0;
  const reach = (step: number) => keep({ answers: answers.length, step });
  const open = () => {
    // After a new answer, the mildest hint may be enough again.
    if (kept?.answers !== answers.length) reach(0);
    setOpen(true);
  };
  const close = () => setOpen(false);
  const use = () => {
    close();
    props.onUse();
  };
  const next = STEPS[reached + 1];
  return (
    <>
      <Button onTap={open}>Hint</Button>
      {isOpen && (
        <Dialog title="Hints" onClose={close}>
          <ol class="hints">
            {STEPS.slice(0, reached + 1).map((each, at) => (
              <Step key={each.step} {...props} at={at} isLast={at === reached} onUse={use} />
            ))}
          </ol>
          {next && (
            <Button onTap={() => reach(reached + 1)}>Next hint: {next.title.toLowerCase()}</Button>
          )}
        </Dialog>
      )}
    </>
  );
}

interface StepProps extends Props {
  at: number;
  isLast: boolean;
}

function Step({ table, answers, draft, onSelect, onUse, at, isLast }: StepProps) {
  const { step, title, work } = STEPS[at] ?? STEPS[0];
  const body = { step, draft: draft.mine };
  const reply = useReply(JSON.stringify([body, answers.length]), () => {
    const token = heldAt(table.id)?.token;
    return request<Hint>("POST", `waves/hints/${table.id}`, { token, body, timeout: TIMEOUT });
  });
  const hint = reply.value;
  const gems = (hint?.gems ?? {}) as Mine;
  const hasGems = Object.keys(gems).length > 0;
  const question = hint?.question ?? null;
  const offer = (words: string, act: () => void) => (
    <Button
      kind={isLast ? "button" : "button small"}
      primary={isLast}
      onTap={() => {
        act();
        onUse();
      }}
    >
      {words}
    </Button>
  );
  return (
    <li data-step={step}>
      <h3>
        <span>{at + 1}</span> {title}
      </h3>
      <p aria-live="polite">{hint ? hint.text : <Waiting reply={reply}>{work}</Waiting>}</p>
      {isLast && hasGems && (
        <Picture mine={draft.mine} gems={gems} answers={answers} question={question} />
      )}
      {step === "conflict" && question && offer("Show that answer", () => onSelect(question))}
      {step === "question" &&
        question &&
        offer(`Pick ${isWave(question) ? "wave" : "cell"} ${question}`, () => onSelect(question))}
      {step === "piece" &&
        hasGems &&
        offer("Put it on my sheet", () => draft.change({ mine: { ...draft.mine, ...gems } }))}
    </li>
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
        <g opacity="0.3">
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
