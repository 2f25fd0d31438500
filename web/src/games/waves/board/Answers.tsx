import { useEffect, useRef, useState } from "preact/hooks";
import { t, verbatim } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Pill } from "../../../ui/colours";
import { Button, Dialog } from "../../../ui/controls";
import { colourName } from "../../../ui/words";
import {
  type Answer,
  answerTo,
  isSameAnswer,
  isWave,
  NOTHING,
  type QuizMaster,
} from "../mine/tracer";
import { answerAfterColon } from "../narration";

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
    <ol class="answers" ref={list} aria-label={t("Answers")}>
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
                  <span>
                    {" "}
                    {fits
                      ? t("[an answer agrees with the draft] fits")
                      : difference(drafted, answer)}
                  </span>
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
      <span>{colourName(colour)}</span>
    </>
  );
}

export function endsOf({ question, exit }: Answer): string {
  const arrow = exit === question ? "⇄" : "→";
  return verbatim(isWave(question) ? `${question} ${arrow} ${exit ?? "∅"}` : question);
}

function difference({ exit, colour }: Answer, answer: Answer): string {
  return exit && exit !== answer.exit
    ? t("[where the wave comes out in the draft; short] draft: to {exit, label}", { exit })
    : t("[the answer that the draft gives; short] draft: {colour, colour}", { colour });
}

function fitting({ answers, draft }: Props): number {
  return answers.filter((answer) => draft?.fits(answer)).length;
}

export function AnswerPanel(props: Props) {
  const { length } = props.answers;
  const tally = t("[a count of answers] your draft fits {fitting, number} of {count, number}", {
    fitting: fitting(props),
    count: length,
  });
  return (
    <section class="panel answers-panel">
      <h2>
        {t("Answers")} <span class="note">{props.draft && length > 0 && tally}</span>
      </h2>
      {length ? <Answers {...props} /> : <p class="note">{t("Each answer is listed here.")}</p>}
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
  const title = props.draft
    ? t("[a count of answers] Your draft fits {fitting, number} of {count, number}", {
        fitting: fitting(props),
        count: length,
      })
    : t("Answers");
  return (
    <>
      <Button kind="button small" onTap={() => setOpen(true)}>
        {props.draft
          ? t("[answers that the draft fits; short] {fitting, number}/{count, number} fit", {
              fitting: fitting(props),
              count: length,
            })
          : t("[a button that lists the answers] List")}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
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

function askLabel(question: string): string {
  return isWave(question)
    ? t("Send wave {entry, label}", { entry: question })
    : t("[ask what a cell holds] Ask {cell, label}", { cell: question });
}

/** The button that asks the selected question, unless its answer is known (rule 8). */
export function Ask({ question, answers, isDue = true, onPress, onAsk, explain }: AskProps) {
  const known = answerTo(question, answers);
  const fresh = known ? null : question;
  const whyNot = known
    ? t("{question, label} is known already: {answer} Pick another label or cell.", {
        question: known.question,
        answer: answerAfterColon(known),
      })
    : t("First tap a label round the edge, or a cell.");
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
      {fresh ? askLabel(fresh) : t("Pick a label or a cell")}
    </Button>
  );
}
