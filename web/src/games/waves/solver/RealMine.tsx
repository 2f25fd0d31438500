import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { useLifted } from "../../../ui/Cover";
import { counted } from "../../../ui/words";
import { answerTo } from "../Board";
import type { Drafting } from "../draft";
import { piecesInPlay } from "../geometry";
import { told } from "../narration";
import type { Noted } from "../reports.gen";
import type { Chosen } from "../Sheet";
import { remarkOn } from "../SheetTools";
import type { QuizMaster } from "../tracer";
import { Workbench } from "../Workbench";
import { type Editing, NoteList } from "./NoteList";

interface Props extends Editing {
  draft: Drafting;
  master: QuizMaster | null;
}

/** Checks every note against the quiz master's mine, which stays covered until it is asked for. */
export function RealMine({ notes, onChange, undo, footer, draft, master }: Props) {
  const [isOpen, setOpen] = useLifted();
  const [selected, select] = useState<string | null>(null);
  const [chosen, choose] = useState<Chosen | null>(null);
  const { answers } = notes;
  const pieces = piecesInPlay(notes);
  const missing = pieces.length - Object.keys(draft.mine).length;
  const picked = answerTo(selected, answers) as Noted | undefined;
  const asked = picked?.question ?? selected;
  const wrong = answers.filter((answer) => !master?.fits(answer)).length;

  const finding = !master
    ? "Enter the real mine, and every answer is checked against it."
    : !isOpen
      ? "The mine is entered. Show it to check the answers."
      : !answers.length
        ? "There are no answers to check yet."
        : wrong
          ? `${wrong} of ${counted(answers.length, "answer")} ${wrong > 1 ? "are" : "is"} wrong.`
          : "Every answer is right.";
  const advice = missing
    ? `Drag each gem onto the grid: ${missing} to go.`
    : master && asked
      ? told(master.answer(asked))
      : "Tap an answer or a label to see its route.";

  return (
    <>
      {isOpen ? (
        <Workbench
          pieces={pieces}
          draft={draft}
          answers={answers}
          selected={selected}
          onSelect={select}
          chosen={chosen}
          onChoose={choose}
        >
          <Button kind="button small" onTap={() => setOpen(false)}>
            Cover the mine
          </Button>
        </Workbench>
      ) : (
        <section class="panel covered-mine">
          <h2 class="large">For the quiz master's eyes</h2>
          <p class="note">The mine stays in this browser. Turn the screen away from the hunters.</p>
          <Button primary onTap={() => setOpen(true)}>
            {missing === pieces.length ? "Enter the real mine" : "Show the mine"}
          </Button>
        </section>
      )}
      <div class="desk-side">
        <section class="panel">
          <p class="finding" role="status">
            <strong class={isOpen && master && wrong ? "warning" : undefined}>{finding}</strong>{" "}
            {isOpen && (remarkOn(draft, chosen) || advice)}
          </p>
        </section>
        <NoteList
          notes={notes}
          onChange={onChange}
          undo={undo}
          master={isOpen ? master : null}
          advice={isOpen ? "Tap one to see its route." : ""}
          picked={isOpen ? picked?.line : undefined}
          onPick={(note) => {
            choose(null);
            select(note.question);
          }}
        />
        {footer}
      </div>
    </>
  );
}
