import { useRef } from "preact/hooks";

/** A count that swells for a moment when it changes, so that the eye finds what a move did. */
export function Figure({ value }: { value: string | number }) {
  const first = useRef<string | number | null>(value);
  if (value !== first.current) first.current = null;
  return (
    <span key={value} class={first.current === null ? "figure changed" : "figure"}>
      {value}
    </span>
  );
}
