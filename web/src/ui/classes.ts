/** The names whose flags are true, after the ones that always apply. */
export function classes(always: string, flags: Record<string, unknown> = {}): string {
  return [always, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}
