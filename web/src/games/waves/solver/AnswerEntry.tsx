import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../locales";
import { Pill } from "../../../ui/colours";
import { Button } from "../../../ui/controls";
import { colourName } from "../../../ui/words";
import { colourOf, piecesInPlay } from "../mine/geometry";
import { ABSORBED, type Answer, isWave, MIXES, NOTHING } from "../mine/tracer";
import { cellAnswerName, describeAnswer } from "../narration";
import type { Notes } from "./notes";

/** An answer being tapped in. With a `line`, it is a noted one being viewed or corrected. */
export interface Entry {
  step: "exit" | "colour" | "picked" | "odds";
  question: string;
  exit?: string | null;
  colour?: string;
  line?: number;
}

interface StepProps {
  title: string;
  advice?: string;
  waitsOnBoard?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** The panel that a tap on the board opens. */
export function Step({ title, advice, waitsOnBoard, onClose, children }: StepProps) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const close = (event: KeyboardEvent) => event.key === "Escape" && onClose();
    addEventListener("keydown", close);
    return () => removeEventListener("keydown", close);
  }, []);
  // Move the focus here, or a keyboard user would have to pass dozens of labels and cells.
  useLayoutEffect(() => {
    const from = document.querySelector<HTMLElement>(":focus-visible");
    if (!from || waitsOnBoard) return;
    panel.current?.querySelector<HTMLElement>(".button")?.focus();
    return () => from.focus();
  }, [title]);
  return (
    <section class="panel step" ref={panel}>
      <header>
        <p aria-live="polite">
          <strong>{title}</strong> {advice}
        </p>
        <Button kind="close" label={t("Cancel")} onTap={onClose}>
          ×
        </Button>
      </header>
      {children}
    </section>
  );
}

interface Props {
  entry: Entry;
  notes: Notes;
  onEntry(entry: Entry | null): void;
  onAnswer(answer: Answer): void;
  onRemove(line: number): void;
}

/** Says an answer as far as it has been tapped in. */
function describeSoFar(question: string, exit: string | null): string {
  if (!isWave(question)) return t("Cell {cell, label}.", { cell: question });
  if (!exit) return t("Wave {entry, label}.", { entry: question });
  return exit === question
    ? t("Wave {entry, label} came back.", { entry: question })
    : t("Wave {entry, label} came out at {exit, label}.", { entry: question, exit });
}

export function EntryPanel({ entry, notes, onEntry, onAnswer, onRemove }: Props) {
  const { step, question, exit = null, colour = "", line } = entry;
  const close = () => onEntry(null);
  const absorbed = notes.blackbody && isWave(question) && (
    <Button onTap={() => onAnswer({ question, exit: null, colour: ABSORBED })}>
      {t("[it is a wave] It was absorbed")}
    </Button>
  );

  if (step === "picked" && line) {
    const correct = () =>
      onEntry({ ...entry, step: isWave(question) && !exit ? "exit" : "colour" });
    return (
      <Step title={describeAnswer({ question, exit, colour })} onClose={close}>
        <div class="actions">
          <Button onTap={correct}>{t("[correct an answer] Mend")}</Button>
          <Button onTap={() => onRemove(line)}>{t("[delete an answer] Remove")}</Button>
        </div>
      </Step>
    );
  }
  if (step === "exit") {
    return (
      <Step
        title={describeSoFar(question, null)}
        advice={t("[it is a wave] Tap the label where it came out.")}
        waitsOnBoard
        onClose={close}
      >
        <div class="actions">
          <Button onTap={() => onEntry({ ...entry, exit: question, step: "colour" })}>
            {t("[it is a wave] It came back")}
          </Button>
          {absorbed}
        </div>
      </Step>
    );
  }
  const colours = exit ? MIXES : [NOTHING, ...new Set(piecesInPlay(notes).map(colourOf))];
  return (
    <Step
      title={describeSoFar(question, exit)}
      advice={
        exit
          ? t("[it is a wave] Tap its colour, or another exit.")
          : t("[it is a cell] What does it hold?")
      }
      onClose={close}
    >
      <div class={colours.length === 5 ? "swatches five" : "swatches"}>
        {colours.map((each) => (
          <Button
            key={each}
            kind="button swatch"
            pressed={line ? each === colour : undefined}
            onTap={() => onAnswer({ question, exit, colour: each })}
          >
            {each !== NOTHING && <Pill colour={each} />}
            {exit ? colourName(each) : cellAnswerName(each)}
          </Button>
        ))}
      </div>
      {line && absorbed}
    </Step>
  );
}
