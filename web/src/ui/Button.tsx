import type { ComponentChildren } from "preact";
import { classes } from "./classes";

interface Props {
  onTap(): void;
  primary?: boolean;
  /** A dimmed button can still be touched, so that it can say why it does nothing yet. */
  dim?: boolean;
  pressed?: boolean;
  kind?: string;
  label?: string;
  children: ComponentChildren;
}

export function Button({ onTap, primary, dim, pressed, kind = "button", label, children }: Props) {
  return (
    <button
      type="button"
      class={classes(kind, { primary: primary && !dim, dim })}
      aria-pressed={pressed}
      aria-label={label}
      onClick={onTap}
    >
      {children}
    </button>
  );
}

interface SegmentsProps<T> {
  label: string;
  choices: [value: T, words: string][];
  chosen: T;
  onChoose(value: T): void;
}

/** One of a few choices, side by side. */
export function Segments<T>({ label, choices, chosen, onChoose }: SegmentsProps<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([value, words]) => (
        <Button key={value} kind="segment" pressed={value === chosen} onTap={() => onChoose(value)}>
          {words}
        </Button>
      ))}
    </fieldset>
  );
}
