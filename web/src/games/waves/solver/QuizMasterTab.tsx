import { t } from "../../../locales";
import type { Analysis } from "../../../transport/calls.gen";
import { Button } from "../../../ui/controls";
import { useUncovered } from "../../../ui/table/StageLayout";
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
    ? t("Enter the real mine, and every answer is checked against it.")
    : !isOpen
      ? t("The mine is entered. Show it to check the answers.")
      : !answers.length
        ? t("There are no answers to check yet.")
        : wrong
          ? t(
              `{wrong, number} of {count, plural, one {# answer} other {# answers}}
              {wrong, plural, one {is} other {are}} wrong.`,
              { wrong, count: answers.length },
            )
          : t("Every answer is right.");
  const advice = missing
    ? t("Drag each gem onto the grid: {count, plural, other {# to go}}.", { count: missing })
    : master && asked
      ? describeAnswer(master.answer(asked))
      : t("Tap an answer or a label to see its route.");

  return (
    <>
      {isOpen ? (
        <Workbench sheet={sheet}>
          <Button kind="button small" onTap={() => setOpen(false)}>
            {t("Cover the mine")}
          </Button>
        </Workbench>
      ) : (
        <section class="panel covered-mine">
          <h2 class="large">{t("For the quiz master's eyes")}</h2>
          <p class="note">
            {t("The mine stays in this browser. Turn the screen away from the hunters.")}
          </p>
          <Button primary onTap={() => setOpen(true)}>
            {missing === pieces.length
              ? t("[put its gems on the grid] Enter the real mine")
              : t("Show the mine")}
          </Button>
        </section>
      )}
      <div class="workbench-side">
        <section class="panel">
          <p class="status-text" role="status">
            {/* Until the text is read, it may hold answers that the page does not know of. */}
            {isOpen && master && !reply.value && hasUnreadLines(notes) ? (
              <Waiting reply={reply}>{t("Reading your notes…")}</Waiting>
            ) : (
              <strong class={isOpen && master && wrong ? "warning" : undefined}>{finding}</strong>
            )}{" "}
            {isOpen && (draftNotice(sheet) || advice)}
          </p>
        </section>
        <NoteList
          {...editing}
          master={isOpen ? master : null}
          advice={isOpen ? t("[an answer] Tap one to see its route.") : ""}
          picked={isOpen ? picked?.line : undefined}
          onPick={(note) => sheet.pick(note.question)}
        />
        {footer}
      </div>
    </>
  );
}
