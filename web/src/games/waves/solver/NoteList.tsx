import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import type { NoteData } from "../../../transport/calls.gen";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { AnswerColumns } from "../board/Answers";
import type { QuizMaster } from "../mine/tracer";
import { type Notes, withAnswer } from "./notes";

/** What each tab of the Solver page is given. */
export interface TabProps {
  notes: Notes;
  onChange(notes: Notes): void;
  undo: (() => void) | null;
  footer: ComponentChildren;
}

interface Props extends Omit<TabProps, "footer"> {
  /** The real mine, only while it is whole and uncovered, since its verdicts would give it away. */
  master?: QuizMaster | null;
  advice: string;
  picked?: number;
  onPick(note: NoteData): void;
}

/** Lists the noted answers: any that are known to be wrong, and then the newest first. */
export function NoteList({ notes, onChange, undo, master, advice, picked, onPick }: Props) {
  if (!notes.answers.length && !undo) return null;
  const rank = (note: NoteData) => (master?.fits(note) ? 1 : 0);
  const rows = [...notes.answers].sort((a, b) => rank(a) - rank(b) || b.line - a.line);
  const pick = (note: NoteData) => {
    onPick(note);
    scrollTo(0, 0);
  };
  return (
    <section class="panel note-list">
      <header>
        <h2>{t("Answers")}</h2>
        <span class="note">{notes.answers.length > 0 && advice}</span>
        <Button kind="button small repeatable" dim={!undo} onTap={() => undo?.()}>
          {t("Undo")}
        </Button>
      </header>
      <ol aria-label={t("Answers")}>
        {rows.map((note, at) => {
          const fits = master?.fits(note);
          const truth = master?.answer(note.question);
          return (
            <li key={at} class={fits === false ? "wrong" : undefined}>
              <Button kind="answer-row" pressed={note.line === picked} onTap={() => pick(note)}>
                <span class="line">{note.line}</span>
                <AnswerColumns answer={note} />
                {master && (
                  <span class={classes("fit", { fits })}>
                    {fits
                      ? t("[an answer is correct] ✓ right")
                      : t("[an answer is incorrect] × wrong")}
                  </span>
                )}
              </Button>
              {truth && !fits && (
                <div class="answer-row truth">
                  <span class="line">{t("[before the true answer, in 3 letters at most] is")}</span>
                  <AnswerColumns answer={truth} />
                  <Button
                    kind="button small"
                    label={t("Mend line {line}", { line: note.line })}
                    onTap={() => onChange(withAnswer(notes, truth, note.line))}
                  >
                    {t("[correct an answer] Mend")}
                  </Button>
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
