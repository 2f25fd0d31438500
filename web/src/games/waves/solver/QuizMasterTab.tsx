import type { Analysis } from "../../../transport/calls.gen";
import { Button } from "../../../ui/controls";
import { useUncovered } from "../../../ui/table/StageLayout";
import { counted } from "../../../ui/words";
import { isWholeMine, piecesInPlay } from "../mine/geometry";
import { answerTo } from "../mine/tracer";
import { describeAnswer } from "../narration";
import { type Reply, Waiting } from "../reply";
import { type EditableDraft, useSheet } from "../sheet/draft";
import { draftNotice, Workbench } from "../sheet/SheetTools";
import { NoteList, type TabProps } from "./NoteList";
import { hasUnreadLines } from "./notes";

interface Props extends TabProps {
  draft: EditableDraft;
  reply: Reply<Analysis>;
}

/** Checks every note against the quiz master's mine, which stays covered until it is asked for. */
export function QuizMasterTab({ footer, reply, draft: stored, ...editing }: Props) {
  const { notes } = editing;
  const [isOpen, setOpen] = useUncovered();
  const { answers } = notes;
  const pieces = piecesInPlay(notes);
  const placed = Object.entries(stored.mine).filter(([piece]) => pieces.includes(piece));
  const sheet = useSheet(pieces, { ...stored, mine: Object.fromEntries(placed) }, answers);
  const master = isWholeMine(sheet.draft.mine, pieces) ? sheet.master : null;
  const { selected, missing, misfits: wrong } = sheet;
  const picked = answerTo(selected, answers);
  const asked = picked?.question ?? selected;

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
      ? describeAnswer(master.answer(asked))
      : "Tap an answer or a label to see its route.";

  return (
    <>
      {isOpen ? (
        <Workbench sheet={sheet}>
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
      <div class="workbench-side">
        <section class="panel">
          <p class="status-text" role="status">
            {/* Until the text is read, it may hold answers that the page does not know of. */}
            {isOpen && master && !reply.value && hasUnreadLines(notes) ? (
              <Waiting reply={reply}>Reading your notes…</Waiting>
            ) : (
              <strong class={isOpen && master && wrong ? "warning" : undefined}>{finding}</strong>
            )}{" "}
            {isOpen && (draftNotice(sheet) || advice)}
          </p>
        </section>
        <NoteList
          {...editing}
          master={isOpen ? master : null}
          advice={isOpen ? "Tap one to see its route." : ""}
          picked={isOpen ? picked?.line : undefined}
          onPick={(note) => sheet.pick(note.question)}
        />
        {footer}
      </div>
    </>
  );
}
