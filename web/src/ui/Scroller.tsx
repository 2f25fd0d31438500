import type { ComponentChildren } from "preact";

interface Props {
  kind: string;
  label: string;
  children: ComponentChildren;
}

/** A part that may scroll, and so must be able to take the keyboard's focus. */
export function Scroller({ kind, label, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <section class={kind} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
