/** The solver's numbers, in words that claim no more than it knows. */

/** Only a certainty reads as 0 or 100. */
export function outOf100(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1";
  return whole === 100 && chance < 1 - 1e-9 ? ">99" : String(whole);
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
  return sampled === null ? "" : `Estimated from ${grouped(sampled)} of the mines that fit.`;
}
