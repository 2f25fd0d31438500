import "./copyable.css";
import { Copy } from "./Copy";

interface Props {
  label: string;
  text: string;
  /** With more than one, the text wraps. */
  rows?: number;
}

/** A text on show, with a button that copies it. */
export function Copyable({ label, text, rows = 1 }: Props) {
  return (
    <div class="copyable">
      {rows > 1 ? (
        <textarea rows={rows} readOnly value={text} aria-label={label} />
      ) : (
        <input type="text" readOnly value={text} aria-label={label} />
      )}
      <Copy text={text}>Copy</Copy>
    </div>
  );
}
