/** Pieces that travel, and scores that count up. They hold up no move, and take no tap. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersReducedMotion } from "../hooks";
import { formatNumber } from "../words";

/** Returns how long a beat is at this element, in milliseconds. It is 0 if nothing should move. */
export function beatAt(element: Element | null): number {
  if (!element || prefersReducedMotion()) return 0;
  const beat = getComputedStyle(element).getPropertyValue("--beat").trim();
  return Number.parseFloat(beat) * (beat.endsWith("ms") ? 1 : 1000);
}

/** A selector, or a function that returns a box in the window. */
type Place = string | (() => DOMRect | undefined);

function boxOf(place: Place): DOMRect | undefined {
  return typeof place === "string"
    ? document.querySelector(place)?.getBoundingClientRect()
    : place();
}

interface FlightProps {
  from: Place;
  to: Place;
  /** When it leaves, and how long it takes, in beats. */
  delay?: number;
  beats?: number;
  /** Hides what `to` selects until it arrives, since that is the same piece. */
  lands?: boolean;
  /** The piece. It is scaled to fit each end. */
  children: ComponentChildren;
}

/** Carries a piece across the table, once. Give it a new `key` for each move. */
export function Flight({ from, to, delay = 0, beats = 0.5, lands, children }: FlightProps) {
  const ref = useRef<HTMLDivElement>(null);
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const piece = ref.current as HTMLDivElement;
    const beat = beatAt(piece);
    const [start, end] = beat ? [boxOf(from), boxOf(to)] : [];
    if (!start || !end) return setOver(true);
    const { width, height } = piece.getBoundingClientRect();
    const fittedTo = (box: DOMRect) => ({
      opacity: 1,
      translate: `${box.x + (box.width - width) / 2}px ${box.y + (box.height - height) / 2}px`,
      scale: String(Math.min(box.width / width, box.height / height)),
    });
    const timing = { delay: delay * beat, duration: beats * beat, easing: "ease-in-out" };
    piece.animate([fittedTo(start), fittedTo(end)], timing).onfinish = () => setOver(true);
    const twin = lands && typeof to === "string" ? document.querySelector(to) : null;
    const hiding = twin?.animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" });
    return () => hiding?.cancel();
  }, []);
  return isOver ? null : (
    <div ref={ref} class="flight" aria-hidden="true">
      {children}
    </div>
  );
}

const COUNTING_BEATS = 0.7;

interface CountProps {
  value: number;
  /** Where it starts when it first appears. Without this, only a change is counted. */
  from?: number;
  format?(value: number): string;
}

/** Shows a score that counts to its new value, and grows for a moment to draw the eye. */
export function CountUp({ value, from = value, format = formatNumber }: CountProps) {
  const ref = useRef<HTMLSpanElement>(null);
  const reached = useRef(from);
  const [passing, setPassing] = useState<number | null>(null);
  useLayoutEffect(() => {
    const start = reached.current;
    const duration = start === value ? 0 : COUNTING_BEATS * beatAt(ref.current);
    const began = performance.now();
    let frame = 0;
    const step = () => {
      const share = duration ? Math.min((performance.now() - began) / duration, 1) : 1;
      reached.current = share < 1 ? Math.round(start + (value - start) * share) : value;
      setPassing(share < 1 ? reached.current : null);
      if (share < 1) frame = requestAnimationFrame(step);
    };
    step();
    if (duration) ref.current?.animate({ scale: ["1", "1.3", "1"] }, duration);
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return (
    <span ref={ref} class="count-up">
      {format(passing ?? value)}
    </span>
  );
}
