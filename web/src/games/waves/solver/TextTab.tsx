import { useLayoutEffect, useRef } from "preact/hooks";
import { ErrorMessage } from "../../../app/Page";
import { t, verbatim } from "../../../locales";
import type { Analysis } from "../../../transport/calls.gen";
import { Button, Copy, FileButton } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { ABSORBED, NOTHING } from "../mine/tracer";
import { isTemporary, type Reply, useReply, Waiting } from "../reply";
import type { TabProps } from "./NoteList";
import { lineOf, MAX_CHARACTERS, type Notes, retyped, TOO_LONG, textOf } from "./notes";
import { badLine, Verdict } from "./Verdict";

const FEWEST_ROWS = 9;
const EXAMPLES = {
  wave: lineOf({ question: "N", exit: "K", colour: "sky blue" }),
  returned: lineOf({ question: "3", exit: "3", colour: "grey" }),
  absorbed: lineOf({ question: "4", exit: null, colour: ABSORBED }),
  cell: lineOf({ question: "G9", exit: null, colour: "yellow" }),
  empty: lineOf({ question: "D5", exit: null, colour: NOTHING }),
};
const PLACEHOLDER = [EXAMPLES.wave, EXAMPLES.returned, EXAMPLES.cell, EXAMPLES.empty].join("\n");

interface Props extends TabProps {
  reply: Reply<Analysis>;
  onAmend(notes: Notes): void;
  onDone(): void;
}

export function TextTab({ notes, onChange, onAmend, undo, footer, reply, onDone }: Props) {
  // A run of typing is one step to undo.
  const isTyping = useRef(false);
  const [refusal, refuse] = useScopedState<string>(notes.text);
  const rows = Math.max(notes.text.split("\n").length + 1, FEWEST_ROWS);
  const bad = badLine(reply);
  const read = new Set(notes.answers.map((note) => note.line));

  const take = (text: string, change: (notes: Notes) => void) => {
    const isTooLong = text.length > MAX_CHARACTERS && text.length > notes.text.length;
    refuse(isTooLong ? `${t("That is too long.")} ${TOO_LONG}` : null);
    if (!isTooLong) change(retyped(notes, text));
  };
  const type = (text: string) =>
    take(text, (typed) => {
      (isTyping.current ? onAmend : onChange)(typed);
      isTyping.current = true;
      setFile(null);
    });

  // Typing calls a file off, so that one which is read late replaces nothing new.
  const [file, setFile] = useScopedState<File>(notes.text);
  const reading = useReply(file && `${file.name} ${file.size}`, () => textOf(file as File));
  useLayoutEffect(() => {
    const { value, refusal } = reading;
    if (value) take(value, onChange);
    else if (refusal && !isTemporary(refusal)) refuse(refusal.message);
    else return;
    setFile(null);
  }, [reading.value, reading.refusal]);

  return (
    <>
      <section class="panel notes-text">
        {file ? (
          <p class="status-text" role="status">
            <Waiting reply={reading} isQuick>
              {t("Reading the file…")}
            </Waiting>
          </p>
        ) : (
          <Verdict reply={reply} />
        )}
        <ErrorMessage message={refusal} />
        <div class="numbered-text">
          <div aria-hidden="true">
            {Array.from({ length: rows }, (_, at) => at + 1).map((line) =>
              line === bad ? (
                <mark key={line}>{`${line} ×\n`}</mark>
              ) : (
                `${line} ${read.has(line) ? "✓" : " "}\n`
              ),
            )}
          </div>
          <textarea
            aria-label={t("[the answers, written down] Notes")}
            aria-invalid={bad !== null}
            value={notes.text}
            rows={rows}
            wrap="off"
            placeholder={PLACEHOLDER}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => {
              isTyping.current = false;
            }}
          />
        </div>
        <div class="actions">
          <FileButton kind="button" onFile={setFile}>
            {t("Open a file")}
          </FileButton>
          <Copy text={notes.text}>{t("Copy")}</Copy>
          <Button kind="button repeatable" dim={!undo} onTap={() => undo?.()}>
            {t("Undo")}
          </Button>
        </div>
        <Button primary onTap={onDone}>
          {notes.answers.length && !bad
            ? t("See {count, plural, one {# answer} other {# answers}} on the board", {
                count: notes.answers.length,
              })
            : t("Back to the board")}
        </Button>
      </section>
      <div class="workbench-side">
        <section class="panel">
          <h2>{t("One answer a line")}</h2>
          <dl class="note-formats">
            <dt>{verbatim(EXAMPLES.wave)}</dt>
            <dd>{t("A wave's entry, exit and colour")}</dd>
            <dt>{verbatim(EXAMPLES.absorbed)}</dt>
            <dd>{t("A wave that met the blackbody")}</dd>
            <dt>{verbatim(EXAMPLES.cell)}</dt>
            <dd>{t('A cell and its colour, or "{nothing, colour}"', { nothing: NOTHING })}</dd>
          </dl>
          <p class="note">
            {t(`Lists from a phone and rows from a spreadsheet are read too. Each line that was
              read as an answer is ticked.`)}
          </p>
        </section>
        {footer}
      </div>
    </>
  );
}
