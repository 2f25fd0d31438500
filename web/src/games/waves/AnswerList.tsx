import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { capital } from "../../ui/words";
import { Answers } from "./Answers";

type Props = ComponentProps<typeof Answers>;

function fitting({ answers, draft }: Props): number {
  return answers.filter((answer) => draft?.fits(answer)).length;
}

function tallyOf(props: Props): string {
  const { length } = props.answers;
  return props.draft && length ? `your draft fits ${fitting(props)} of ${length}` : "";
}

/** For a wide screen. */
export function AnswerPanel(props: Props) {
  const { length } = props.answers;
  return (
    <section class="panel answers-panel">
      <h2>
        Answers <span class="note">{tallyOf(props)}</span>
      </h2>
      {length ? <Answers {...props} /> : <p class="note">Each answer is listed here.</p>}
    </section>
  );
}

/** For a phone, which has room for only the latest few. */
export function AnswerButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const { length } = props.answers;
  const pick = (question: string) => {
    props.onSelect(question);
    setOpen(false);
  };
  if (!length) return null;
  return (
    <>
      <Button kind="button small" onTap={() => setOpen(true)}>
        {props.draft ? `${fitting(props)}/${length} fit` : "List"}
      </Button>
      {isOpen && (
        <Dialog title={capital(tallyOf(props)) || "Answers"} onClose={() => setOpen(false)}>
          <Answers {...props} onSelect={pick} />
        </Dialog>
      )}
    </>
  );
}
