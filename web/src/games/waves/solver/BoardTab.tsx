import { useState } from "preact/hooks";
import { t } from "../../../locales";
import type { Analysis, NoteData } from "../../../transport/calls.gen";
import { Button } from "../../../ui/controls";
import { FittedText } from "../../../ui/controls/FittedText";
import { useScopedState } from "../../../ui/hooks";
import { Board } from "../board/Board";
import { answerTo, isWave } from "../mine/tracer";
import type { Reply } from "../reply";
import { type Entry, EntryPanel } from "./AnswerEntry";
import { NoteList, type TabProps } from "./NoteList";
import { type Notes, withAnswer, withoutLines } from "./notes";
import { CellOdds, hasOdds, OddsLayer } from "./Odds";
import { BestMark, type Spoiler, SpoilerButtons, SpoilerPanels } from "./Spoilers";
import { StepsButton } from "./Steps";
import { badLine, isContradicted, Suspects, Verdict } from "./Verdict";

interface Props extends TabProps {
  reply: Reply<Analysis>;
  onEditText(): void;
}

/** The board on which answers are tapped in, and what the solver makes of them. */
export function BoardTab({ footer, reply, onEditText, ...editing }: Props) {
  const { notes, onChange } = editing;
  const { answers } = notes;
  const [shown, setShown] = useState<Spoiler[]>([]);
  // An entry refers to a line by number, so it is dropped when the text changes.
  const [entry, setEntry] = useScopedState<Entry>(notes.text);
  const fitting = reply.value && !isContradicted(reply.value) ? reply.value : undefined;
  const odds = shown.includes("odds") && fitting && hasOdds(fitting) ? fitting : undefined;
  const best = shown.includes("best") ? fitting?.best_question : undefined;

  const pick = (note: NoteData) => setEntry({ ...note, step: "picked" });
  const tap = (name: string) => {
    const isInWave = entry && isWave(entry.question) && entry.step !== "picked";
    if (isInWave) return isWave(name) && setEntry({ ...entry, exit: name, step: "colour" });
    const known = answerTo(name, answers);
    if (entry?.question === name) setEntry(null);
    else if (known) pick(known);
    else setEntry({ question: name, step: isWave(name) ? "exit" : odds ? "odds" : "colour" });
  };
  const finish = (changed: Notes) => {
    setEntry(null);
    onChange(changed);
  };
  // The pending answer comes first, so that the board highlights its pair of labels.
  const pending = entry?.exit ? [{ colour: "", ...entry, exit: entry.exit }] : [];

  return (
    <>
      <div class="workbench-board">
        <Board
          label={t("Your notes")}
          answers={[...pending, ...answers]}
          selected={entry?.question ?? null}
          isLit
          onLabel={tap}
          onCell={tap}
          top={best && <BestMark action={best} />}
        >
          {odds && <OddsLayer analysis={odds} answers={answers} />}
          {!notes.text.trim() && !entry && !odds && (
            <FittedText kind="caption empty-prompt" x={200} y={160} size={17} room={392}>
              {t("[one line; about 40 letters fit] Tap a label or a cell to note its answer")}
            </FittedText>
          )}
        </Board>
      </div>
      <div class="workbench-side">
        {entry?.step === "odds" && odds ? (
          <CellOdds
            cell={entry.question}
            analysis={odds}
            onNote={() => setEntry({ ...entry, step: "colour" })}
            onClose={() => setEntry(null)}
          />
        ) : entry ? (
          <EntryPanel
            entry={entry}
            notes={notes}
            onEntry={setEntry}
            onAnswer={(answer) => finish(withAnswer(notes, answer, entry.line))}
            onRemove={(line) => finish(withoutLines(notes, [line]))}
          />
        ) : (
          <section class="panel">
            <Verdict reply={reply} />
            {badLine(reply) ? (
              <Button onTap={onEditText}>{t("Edit the text")}</Button>
            ) : reply.value && !fitting ? (
              <Suspects key={notes.text} analysis={reply.value} notes={notes} onChange={onChange} />
            ) : (
              <SpoilerButtons shown={shown} onShow={setShown}>
                <StepsButton notes={notes} />
              </SpoilerButtons>
            )}
            {fitting && <SpoilerPanels analysis={fitting} shown={shown} />}
          </section>
        )}
        <NoteList
          {...editing}
          advice={t("[an answer] Tap one to mend or remove it.")}
          picked={entry?.line}
          onPick={pick}
        />
        {footer}
      </div>
    </>
  );
}
