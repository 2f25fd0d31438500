/** Returns a `class` attribute: `always`, and the name of each flag that is true. */
export function classes(always: string, flags: Record<string, unknown> = {}): string {
  return [always, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}
