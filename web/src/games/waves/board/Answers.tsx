import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Pill } from "../../../ui/colours";
import { Button, Dialog } from "../../../ui/controls";
import { capital } from "../../../ui/words";
import {
  type Answer,
  answerTo,
  isSameAnswer,
  isWave,
  NOTHING,
  type QuizMaster,
} from "../mine/tracer";
import { describeOutcome } from "../narration";

interface Props {
  answers: Answer[];
  /** If given, each answer is marked with whether this draft fits it. */
  draft?: QuizMaster;
  selected: string | null;
  onSelect(question: string): void;
}

export function Answers({ answers, draft, selected, onSelect }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const chosen = answerTo(selected, answers);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (list.current && !row) list.current.scrollTop = 0;
    row?.scrollIntoView({ block: "nearest" });
  }, [chosen?.question, answers.length]);

  return (
    <ol class="answers" ref={list} aria-label="Answers">
      {[...answers].reverse().map((answer) => {
        const { question } = answer;
        const drafted = draft?.answer(question);
        const fits = drafted && isSameAnswer(drafted, answer);
        return (
          <li key={question}>
            <button
              type="button"
              aria-pressed={answer === chosen}
              onClick={() => onSelect(question)}
            >
              <AnswerColumns answer={answer} />
              {drafted && (
                <span class={classes("fit", { fits })}>
                  {fits ? "✓" : "×"}
                  <span>{fits ? " fits" : ` draft: ${difference(drafted, answer)}`}</span>
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** Shows an answer in three columns: its labels or cell, its colour, and the colour's name. */
export function AnswerColumns({ answer }: { answer: Answer }) {
  const { colour } = answer;
  return (
    <>
      <b>{endsOf(answer)}</b>
      {colour === NOTHING ? <span /> : <Pill colour={colour} />}
      <span>{colour}</span>
    </>
  );
}

export function endsOf({ question, exit }: Answer): string {
  return isWave(question)
    ? `${question} ${exit === question ? "⇄" : "→"} ${exit ?? "∅"}`
    : question;
}

function difference(drafted: Answer, answer: Answer): string {
  return drafted.exit && drafted.exit !== answer.exit ? `to ${drafted.exit}` : drafted.colour;
}

function fitting({ answers, draft }: Props): number {
  return answers.filter((answer) => draft?.fits(answer)).length;
}

function tallyOf(props: Props): string {
  const { length } = props.answers;
  return props.draft && length ? `your draft fits ${fitting(props)} of ${length}` : "";
}

export function AnswerPanel(props: Props) {
  const { length } = props.answers;
  return (
    <section class="panel answers-panel">
      <h2>
        Answers <span class="note">{tallyOf(props)}</span>
      </h2>
      {length ? <Answers {...props} /> : <p class="note">Each answer is listed here.</p>}
    </section>
  );
}

/** Opens the whole list in a dialog, since a phone has room for only the latest few. */
export function AnswerButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const { length } = props.answers;
  const pick = (question: string) => {
    props.onSelect(question);
    setOpen(false);
  };
  if (!length) return null;
  return (
    <>
      <Button kind="button small" onTap={() => setOpen(true)}>
        {props.draft ? `${fitting(props)}/${length} fit` : "List"}
      </Button>
      {isOpen && (
        <Dialog title={capital(tallyOf(props)) || "Answers"} onClose={() => setOpen(false)}>
          <Answers {...props} onSelect={pick} />
        </Dialog>
      )}
    </>
  );
}

interface AskProps {
  question: string | null;
  answers: Answer[];
  /** Whether it is the asker's turn to ask. */
  isDue?: boolean;
  /** Called at any tap, whether or not it asks. */
  onPress?(): void;
  onAsk(question: string): void;
  explain(text: string): void;
}

/** The button that asks the selected question, unless its answer is known (rule 8). */
export function Ask({ question, answers, isDue = true, onPress, onAsk, explain }: AskProps) {
  const known = answerTo(question, answers);
  const fresh = known ? null : question;
  const whyNot = known
    ? `${known.question} is known already: it ${describeOutcome(known)}. Pick another label or cell.`
    : "First tap a label round the edge, or a cell.";
  return (
    <Button
      kind="button ask"
      primary
      dim={!fresh || !isDue}
      onTap={() => {
        onPress?.();
        if (fresh) onAsk(fresh);
        else explain(whyNot);
      }}
    >
      {fresh ? `${isWave(fresh) ? "Send wave" : "Ask"} ${fresh}` : "Pick a label or a cell"}
    </Button>
  );
}
