import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Said } from "../Answers";
import type { Noted } from "../reports.gen";
import type { QuizMaster } from "../tracer";
import { type Notes, withAnswer } from "./notes";

/** What each tab of the Solver page is given. */
export interface Editing {
  notes: Notes;
  onChange(notes: Notes): void;
  undo: (() => void) | null;
  footer: ComponentChildren;
}

interface Props extends Omit<Editing, "footer"> {
  /** The real mine, while all of it is entered and uncovered. Its verdicts give it away. */
  master?: QuizMaster | null;
  advice: string;
  picked?: number;
  onPick(note: Noted): void;
}

/** Any that are known to be wrong, and then the newest first. */
export function NoteList({ notes, onChange, undo, master, advice, picked, onPick }: Props) {
  if (!notes.answers.length && !undo) return null;
  const rank = (note: Noted) => (master?.fits(note) ? 1 : 0);
  const rows = [...notes.answers].sort((a, b) => rank(a) - rank(b) || b.line - a.line);
  const pick = (note: Noted) => {
    onPick(note);
    scrollTo(0, 0);
  };
  return (
    <section class="panel noted">
      <header>
        <h2>Answers</h2>
        <span class="note">{notes.answers.length > 0 && advice}</span>
        <Button kind="button small repeatable" dim={!undo} onTap={() => undo?.()}>
          Undo
        </Button>
      </header>
      <ol aria-label="Answers">
        {rows.map((note, at) => {
          const fits = master?.fits(note);
          const truth = master?.answer(note.question);
          return (
            <li key={at} class={fits === false ? "wrong" : undefined}>
              <Button kind="said" pressed={note.line === picked} onTap={() => pick(note)}>
                <span class="line">{note.line}</span>
                <Said answer={note} />
                {master && (
                  <span class={classes("fit", { fits })}>{fits ? "✓ right" : "× wrong"}</span>
                )}
              </Button>
              {truth && !fits && (
                <div class="said truth">
                  <span class="line">is</span>
                  <Said answer={truth} />
                  <Button
                    kind="button small"
                    label={`Mend line ${note.line}`}
                    onTap={() => onChange(withAnswer(notes, truth, note.line))}
                  >
                    Mend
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
