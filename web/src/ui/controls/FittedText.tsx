import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  kind?: string;
  x?: number;
  y: number;
  size: number;
  /** The width that it may take. */
  room: number;
  children: ComponentChildren;
}

/** SVG text cannot wrap, so a line that is too long in the page's language is set smaller. */
export function FittedText({ kind, x, y, size, room, children }: Props) {
  const text = useRef<SVGTextElement>(null);
  const fit = () => {
    const setSize = (to: number) => text.current?.setAttribute("font-size", String(to));
    setSize(size);
    const length = text.current?.getComputedTextLength() ?? 0;
    if (length > room) setSize((size * room) / length);
  };
  useLayoutEffect(fit);
  // In a dialog, it has no length until that has opened.
  useEffect(fit, []);
  return (
    <text ref={text} class={kind} x={x} y={y}>
      {children}
    </text>
  );
}
