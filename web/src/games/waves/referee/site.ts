import type { ComponentChildren } from "preact";

/** What differs between the served pages and the single file. */
export interface Site {
  Bar(props: { title: string; children?: ComponentChildren }): ComponentChildren;
  /** Where a challenge is made. */
  challenge: string;
  /** Where the single file is, unless this is it. */
  file?: string;
}
