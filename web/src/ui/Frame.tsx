import "./stage.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "./classes";
import { catchFocus } from "./focus";
import { useIsRecent } from "./hooks";
import { speak } from "./speech";

const SETTLING = 350;

interface Props {
  /** Why play has paused, if it has. When it is "over", the headline is the verdict. */
  pause?: string | null;
  isDeciding: boolean;
  version?: number;
  /** At a table, the prompt is spoken after the moves, and only when it wants the player. */
  isAtTable?: boolean;
  /** How much of a lesson is done. */
  progress?: number;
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
export function Frame({ pause, isDeciding, isAtTable, headline, children, ...rest }: Props) {
  // A pause can come unasked, and a tap meant for the last button must not land on its own.
  const settling = useIsRecent(pause || null, SETTLING);
  const prompt = useRef<HTMLParagraphElement>(null);
  const spoken = useRef("");
  useEffect(() => {
    catchFocus(".prompt");
    const parts = [...(prompt.current?.querySelectorAll(":scope > :not([role=timer])") ?? [])];
    const words =
      isAtTable && (isDeciding || pause) ? parts.map((p) => p.textContent).join(" ") : "";
    if (words !== spoken.current) speak(words);
    spoken.current = words;
  });
  return (
    <main
      class="stage"
      data-state={pause || (isDeciding ? "deciding" : "waiting")}
      data-version={rest.version}
    >
      <div class="table-top">
        {rest.chips}
        <div class="board">{children}</div>
      </div>
      <div class="side">
        <section
          class={classes("dock", {
            deciding: isDeciding,
            verdict: pause === "over",
            guided: rest.progress !== undefined,
          })}
        >
          {rest.progress !== undefined && <progress aria-label="Lesson" value={rest.progress} />}
          {rest.ticker}
          <p class="prompt" ref={prompt} aria-live={isAtTable ? undefined : "polite"}>
            <strong>{headline}</strong> {rest.countdown}
            <span>{rest.detail}</span>
          </p>
          <div class={classes("actions", { settling })}>{rest.actions}</div>
        </section>
        {rest.aside}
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

/** A table speaks its own lines, so that none is lost when they come quickly. */
export function Latest({ text, isSpoken }: { text: string; isSpoken?: boolean }) {
  return (
    <p class="latest" aria-live={isSpoken ? undefined : "polite"}>
      <span key={text}>{text}</span>
    </p>
  );
}
