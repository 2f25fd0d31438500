import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Pill } from "../../ui/colours";
import { answerTo } from "./Board";
import { type Answer, isSameAnswer, isWave, NOTHING, type QuizMaster } from "./tracer";

interface Props {
  answers: Answer[];
  /** The draft to tick them against. */
  draft?: QuizMaster;
  selected: string | null;
  onSelect(question: string): void;
}

/** The newest first. */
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
              <Said answer={answer} />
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

/** An answer in three columns: where it went, its colour, and the colour's name. */
export function Said({ answer }: { answer: Answer }) {
  const { colour } = answer;
  return (
    <>
      <b>{wayOf(answer)}</b>
      {colour === NOTHING ? <span /> : <Pill colour={colour} />}
      <span>{colour}</span>
    </>
  );
}

export function wayOf({ question, exit }: Answer): string {
  return isWave(question)
    ? `${question} ${exit === question ? "⇄" : "→"} ${exit ?? "∅"}`
    : question;
}

function difference(drafted: Answer, answer: Answer): string {
  return drafted.exit && drafted.exit !== answer.exit ? `to ${drafted.exit}` : drafted.colour;
}
