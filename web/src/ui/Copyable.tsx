import "./copyable.css";
import { useRef } from "preact/hooks";
import { Button } from "./Button";
import { useChoice } from "./hooks";

interface Props {
  label: string;
  text: string;
  /** With more than one, the text wraps. */
  rows?: number;
}

export function Copyable({ label, text, rows = 1 }: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useChoice<string>(text);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // Over plain HTTP, as on a phone, there is no navigator.clipboard.
      setOutcome(document.execCommand("copy") ? "Copied" : "Selected");
    }
  };
  return (
    <div class="copyable">
      {rows > 1 ? (
        <textarea ref={field} rows={rows} readOnly value={text} aria-label={label} />
      ) : (
        <input ref={field} type="text" readOnly value={text} aria-label={label} />
      )}
      <Button onTap={copy}>{outcome ?? "Copy"}</Button>
    </div>
  );
}
