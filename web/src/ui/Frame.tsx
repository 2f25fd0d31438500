import "./stage.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "./classes";
import { useIsRecent } from "./hooks";

export const DOUBLE_TAP = 350;

interface Props {
  /** Why play has paused, if it has. When it is "over", the headline is the verdict. */
  pause?: string | null;
  isDeciding: boolean;
  version?: number;
  chips?: ComponentChildren;
  /** What has just happened. */
  ticker: ComponentChildren;
  headline: string;
  countdown?: ComponentChildren;
  detail?: ComponentChildren;
  actions?: ComponentChildren;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A board that fills the screen, and a dock that says what to do now. It needs no table. */
export function Frame({ pause, isDeciding, headline, children, ...parts }: Props) {
  // A tap meant for the last button must not land on the one that has taken its place.
  const [tappedAt, setTappedAt] = useState<number | null>(null);
  const wasTapped = useIsRecent(tappedAt, DOUBLE_TAP);
  const hasPaused = useIsRecent(pause || null, DOUBLE_TAP);
  return (
    <main
      class="stage"
      data-state={pause || (isDeciding ? "deciding" : "waiting")}
      data-version={parts.version}
    >
      <div class="table-top">
        {parts.chips}
        <div class="board">{children}</div>
      </div>
      <div class="side">
        <section class={classes("dock", { deciding: isDeciding, verdict: pause === "over" })}>
          {parts.ticker}
          <p class="prompt" aria-live="polite">
            <strong>{headline}</strong> {parts.countdown}
            <span>{parts.detail}</span>
          </p>
          <div
            class={classes("actions", { settling: wasTapped || hasPaused })}
            onClickCapture={(event) => setTappedAt(event.timeStamp)}
          >
            {parts.actions}
          </div>
        </section>
        {parts.aside}
      </div>
    </main>
  );
}

interface TickerProps {
  /** A warning, which lies over the rest while it lasts. */
  alert: string | null;
  isQuiet?: boolean;
  children?: ComponentChildren;
}

export function Ticker({ alert, isQuiet, children }: TickerProps) {
  return (
    <div class={classes("ticker", { quiet: isQuiet })}>
      {children}
      <p class="alert" role="status">
        {alert && <span key={alert}>{alert}</span>}
      </p>
    </div>
  );
}

export function Latest({ text }: { text: string }) {
  return (
    <p class="latest" aria-live="polite">
      <span key={text}>{text}</span>
    </p>
  );
}
