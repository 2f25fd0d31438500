import { Button } from "../../ui/Button";
import { answerTo } from "./Board";
import { outcome } from "./narration";
import { type Answer, isWave } from "./tracer";

interface Props {
  question: string | null;
  answers: Answer[];
  /** Whether it is the asker's turn to ask. */
  isDue?: boolean;
  onAsk(question: string): void;
  explain(text: string): void;
}

/** A tap only selects. This button asks, unless the answer is known (rule 8). */
export function Ask({ question, answers, isDue = true, onAsk, explain }: Props) {
  const known = answerTo(question, answers);
  const fresh = known ? null : question;
  const whyNot = known
    ? `${known.question} is known already: it ${outcome(known)}. Pick another label or cell.`
    : "First tap a label round the edge, or a cell.";
  return (
    <Button
      kind="button ask"
      primary
      dim={!fresh || !isDue}
      onTap={() => (fresh ? onAsk(fresh) : explain(whyNot))}
    >
      {fresh ? `${isWave(fresh) ? "Send wave" : "Ask"} ${fresh}` : "Pick a label or a cell"}
    </Button>
  );
}
