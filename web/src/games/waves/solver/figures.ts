/** The solver's numbers, in words that claim no more than it knows. */
import { NOTHING } from "../tracer";

/** Only a certainty reads as 0 or 100. */
export function outOf100(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1";
  return whole === 100 && chance < 1 ? ">99" : String(whole);
}

/** That any gem is in a cell. An answer that a sample lacks is rare, and may still be the true one. */
export function gemOutOf100(odds: Record<string, number>, isSampled: boolean): string {
  const isProved = !isSampled || Object.values(odds).includes(1);
  const chance = 1 - (odds[NOTHING] ?? 0);
  return !isProved && chance === 1 ? ">99" : outOf100(chance);
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}

/** To three figures, such as "1.42 trillion". */
export function roughly(count: number): string {
  const notation = count < 1e6 ? "standard" : "compact";
  return count.toLocaleString("en", {
    notation,
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });
}

export function fromSample(sampled: number | null): string {
  return sampled === null
    ? ""
    : `Estimated from a sample worth ${grouped(sampled)} of the mines that fit.`;
}
