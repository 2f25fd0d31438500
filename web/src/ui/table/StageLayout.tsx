import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import { rich } from "../../locales/rich";
import { restoreFocus } from "../access/focus";
import { speak } from "../access/speech";
import { classes } from "../classes";
import { useIsRecent, useScopedState, useWhenHidden } from "../hooks";
import type { Line } from "./types";

/** How long the dock's buttons ignore taps after a pause begins. */
const IGNORE_TAPS_MS = 350;

interface Props {
  /** Why play has paused, if it has. When it is "over", the headline is the result. */
  pause?: string | null;
  isDeciding: boolean;
  version?: number;
  /** At a table, the prompt is spoken after the moves, and only if the player must act. */
  isAtTable?: boolean;
  /** How much of a lesson is done, from 0 to 1. */
  progress?: number;
  chips?: ComponentChildren;
  /** A StatusLine, which says what has just happened. */
  status: ComponentChildren;
  headline: string;
  countdown?: ComponentChildren;
  detail?: ComponentChildren;
  actions?: ComponentChildren;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/**
 * Lays out a board that fills the screen, and the dock: the panel with the status line, the prompt
 * and the buttons. Unlike `Stage`, it needs no `Table`.
 */
export function StageLayout({ pause, isDeciding, isAtTable, headline, children, ...rest }: Props) {
  // A pause can begin at any moment, and a tap meant for an old button must not hit a new one.
  const justPaused = useIsRecent(pause || null, IGNORE_TAPS_MS);
  const prompt = useRef<HTMLParagraphElement>(null);
  const spoken = useRef("");
  useEffect(() => {
    restoreFocus(".prompt");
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
            "in-lesson": rest.progress !== undefined,
          })}
        >
          {rest.progress !== undefined && (
            <progress aria-label={t("Lesson")} value={rest.progress} />
          )}
          {rest.status}
          <p class="prompt" ref={prompt} aria-live={isAtTable ? undefined : "polite"}>
            <strong>{headline}</strong> {rest.countdown}
            <span>{rest.detail}</span>
          </p>
          <div class={classes("actions", { "just-paused": justPaused })}>{rest.actions}</div>
        </section>
        {rest.aside}
      </div>
    </main>
  );
}

interface StatusLineProps {
  /** A warning, which covers the rest of the line while it lasts. */
  alert: string | null;
  /** Collapses the line, when it has nothing to say. */
  isQuiet?: boolean;
  children?: ComponentChildren;
}

export function StatusLine({ alert, isQuiet, children }: StatusLineProps) {
  return (
    <div class={classes("status-line", { quiet: isQuiet })}>
      {children}
      <p class="alert" role="status">
        {alert && <span key={alert}>{alert}</span>}
      </p>
    </div>
  );
}

/** A table passes `isSpoken`: it speaks its log itself, as a live region loses quick lines. */
export function LatestMove({ text, isSpoken }: { text: string; isSpoken?: boolean }) {
  const line = useRef<HTMLSpanElement>(null);
  const [width, setWidth] = useState(innerWidth);
  // To fit, the text first gets smaller, and then loses its earlier sentences. The log has them.
  const [steps, setSteps] = useScopedState<number>(`${width} ${text}`);
  const sentences = text.split(". ");
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = line.current ?? {};
    if (scrollHeight > clientHeight + 2 && (steps ?? 0) < sentences.length)
      setSteps((steps ?? 0) + 1);
  }, [width, text, steps]);
  useEffect(() => {
    const measure = () => setWidth(innerWidth);
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return (
    <p
      class={classes("latest", { long: Boolean(steps) })}
      aria-live={isSpoken ? undefined : "polite"}
    >
      <span key={text} ref={line}>
        {sentences.slice(Math.max((steps ?? 0) - 1, 0)).join(". ")}
      </span>
    </p>
  );
}

/** Holds whether the cover is off. A reload, or locking the phone, puts it back. */
export function useUncovered(): [isUncovered: boolean, setUncovered: (now: boolean) => void] {
  const [isUncovered, setUncovered] = useState(false);
  useWhenHidden(() => setUncovered(false));
  return [isUncovered, setUncovered];
}

interface CoverProps extends Pick<Props, "headline" | "detail" | "chips" | "countdown"> {
  /** The name of whoever may look next, if anyone. */
  reader?: string;
  /** The latest lines of the public log. */
  news?: Line[];
  /** What the status line shows. */
  call?: ComponentChildren;
  children: ComponentChildren;
}

/** Replaces the board while a device changes hands, so that no secret is in the page. */
export function Cover({ reader, news, call, children, ...layout }: CoverProps) {
  return (
    <StageLayout
      pause="covered"
      isDeciding
      status={
        <StatusLine alert={null} isQuiet={!call}>
          {call}
        </StatusLine>
      }
      {...layout}
      actions={children}
    >
      <div class="cover-screen">
        <svg viewBox="0 0 48 32" aria-hidden="true">
          <path d="M4 8q20 22 40 0M11 14l-4 6m13-2-1.5 7m9.5-7 1.5 7m7.5-11 4 6" />
        </svg>
        {reader && (
          <>
            <p>
              {rich("[reader is a name or a role, on a line of its own] Only for <b>{reader}</b>", {
                reader,
              })}
            </p>
            <p class="note">{t("Everyone else, look away.")}</p>
          </>
        )}
        {news && (
          <ol class="news">
            {news.map(({ n, text, isNotice }) => (
              <li key={n} class={isNotice ? "warning" : undefined}>
                {text}
              </li>
            ))}
          </ol>
        )}
      </div>
    </StageLayout>
  );
}
