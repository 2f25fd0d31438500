import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { useChoice } from "../../../ui/hooks";
import { answerTo, Board } from "../Board";
import type { Reply } from "../reply";
import type { Analysis, Noted } from "../reports.gen";
import { isWave } from "../tracer";
import { type Entry, EntryPanel } from "./Entry";
import { type Editing, NoteList } from "./NoteList";
import { type Notes, withAnswer, withoutLines } from "./notes";
import { CellOdds, OddsLayer } from "./Odds";
import { BestMark, hasOdds, Reveals, type Spoiler, Spoilers } from "./Reveals";
import { Suspects } from "./Suspects";
import { badLine, isContradicted, Verdict } from "./Verdict";

interface Props extends Editing {
  reply: Reply<Analysis>;
  onEditText(): void;
}

/** The board on which answers are tapped in, and what the solver makes of them. */
export function Hunt({ notes, onChange, undo, footer, reply, onEditText }: Props) {
  const { answers } = notes;
  const [shown, setShown] = useState<Spoiler[]>([]);
  // An entry names a line, so it lapses when the text changes under it.
  const [entry, setEntry] = useChoice<Entry>(notes.text);
  const fitting = reply.value && !isContradicted(reply.value) ? reply.value : undefined;
  const odds = shown.includes("Odds") && fitting && hasOdds(fitting) ? fitting : undefined;
  const best = shown.includes("Best question") ? fitting?.best_question : undefined;

  const pick = (note: Noted) => setEntry({ ...note, step: "picked" });
  const tap = (name: string) => {
    const isInWave = entry && isWave(entry.question) && entry.step !== "picked";
    if (isInWave) return isWave(name) && setEntry({ ...entry, exit: name, step: "colour" });
    const known = answerTo(name, answers) as Noted | undefined;
    if (entry?.question === name) setEntry(null);
    else if (known) pick(known);
    else setEntry({ question: name, step: isWave(name) ? "exit" : odds ? "odds" : "colour" });
  };
  const finish = (changed: Notes) => {
    setEntry(null);
    onChange(changed);
  };
  // First among the answers, it is the one whose labels the board pairs.
  const pending = entry?.exit ? [{ colour: "", ...entry, exit: entry.exit }] : [];

  return (
    <>
      <div class="desk-board">
        <Board
          label="Your notes"
          answers={[...pending, ...answers]}
          selected={entry?.question ?? null}
          isLit
          onLabel={tap}
          onCell={tap}
          top={best && <BestMark action={best} />}
        >
          {odds && <OddsLayer analysis={odds} answers={answers} />}
          {!notes.text.trim() && !entry && !odds && (
            <text class="caption invitation" x="200" y="160">
              Tap a label or a cell to note its answer
            </text>
          )}
        </Board>
      </div>
      <div class="desk-side">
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
              <Button onTap={onEditText}>Edit the text</Button>
            ) : reply.value && !fitting ? (
              <Suspects key={notes.text} analysis={reply.value} notes={notes} onChange={onChange} />
            ) : (
              <Spoilers shown={shown} onShow={setShown} />
            )}
            {fitting && <Reveals analysis={fitting} shown={shown} />}
          </section>
        )}
        <NoteList
          notes={notes}
          onChange={onChange}
          undo={undo}
          advice="Tap one to mend or remove it."
          picked={entry?.line}
          onPick={pick}
        />
        {footer}
      </div>
    </>
  );
}
