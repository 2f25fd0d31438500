import { useRef } from "preact/hooks";
import { Refused } from "../../../app/Page";
import { Button } from "../../../ui/Button";
import { Copy } from "../../../ui/Copy";
import { useChoice } from "../../../ui/hooks";
import { counted } from "../../../ui/words";
import type { Reply } from "../reply";
import type { Analysis } from "../reports.gen";
import type { Editing } from "./NoteList";
import { MAX_CHARACTERS, type Notes, retyped, TOO_LONG, textOf } from "./notes";
import { badLine, Verdict } from "./Verdict";

const FEWEST_ROWS = 9;
const EXAMPLE = "N K sky blue\n3 3 grey\nG9 yellow\nD5 nothing";

interface Props extends Editing {
  reply: Reply<Analysis>;
  onAmend(notes: Notes): void;
  onDone(): void;
}

/** The same notes as the board's, to type, paste, open or copy. */
export function NotesText({ notes, onChange, onAmend, undo, footer, reply, onDone }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  // One spell of typing is one step to undo.
  const isTyping = useRef(false);
  const [refusal, refuse] = useChoice<string>(notes.text);
  const rows = Math.max(notes.text.split("\n").length + 1, FEWEST_ROWS);
  const bad = badLine(reply);
  const read = new Set(notes.answers.map((note) => note.line));

  const take = (text: string, change: (notes: Notes) => void) => {
    const isTooLong = text.length > MAX_CHARACTERS && text.length > notes.text.length;
    refuse(isTooLong ? `That is too long. ${TOO_LONG}` : null);
    if (!isTooLong) change(retyped(notes, text));
  };
  const type = (text: string) =>
    take(text, (typed) => {
      (isTyping.current ? onAmend : onChange)(typed);
      isTyping.current = true;
    });
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    textOf(file).then(
      (text) => take(text, onChange),
      (error: Error) => refuse(error.message),
    );
    // Or the same file, saved again, could not be opened twice.
    input.value = "";
  };

  return (
    <>
      <section class="panel notes-text">
        <Verdict reply={reply} />
        <Refused message={refusal} />
        <div class="lined">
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
            aria-label="Notes"
            aria-invalid={bad !== null}
            value={notes.text}
            rows={rows}
            wrap="off"
            placeholder={EXAMPLE}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => {
              isTyping.current = false;
            }}
          />
        </div>
        <div class="actions">
          <Button onTap={() => picker.current?.click()}>Open a file</Button>
          <Copy text={notes.text}>Copy</Copy>
          <Button kind="button repeatable" dim={!undo} onTap={() => undo?.()}>
            Undo
          </Button>
        </div>
        <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
        <Button primary onTap={onDone}>
          {notes.answers.length && !bad
            ? `See ${counted(notes.answers.length, "answer")} on the board`
            : "Back to the board"}
        </Button>
      </section>
      <div class="desk-side">
        <section class="panel">
          <h2>One answer a line</h2>
          <dl class="forms">
            <dt>N K sky blue</dt>
            <dd>A wave's entry, exit and colour</dd>
            <dt>4 absorbed</dt>
            <dd>A wave that met the blackbody</dd>
            <dt>G9 yellow</dt>
            <dd>A cell and its colour, or "nothing"</dd>
          </dl>
          <p class="note">
            Lists from a phone and rows from a spreadsheet are read too. Each line that was read as
            an answer is ticked.
          </p>
        </section>
        {footer}
      </div>
    </>
  );
}
