import "./cover.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Frame, Ticker } from "./Frame";
import type { Line } from "./table";

/** Never kept, so a reload brings the cover back. So does locking the phone. */
export function useLifted(): [isLifted: boolean, setLifted: (now: boolean) => void] {
  const [isLifted, setLifted] = useState(false);
  useEffect(() => {
    const cover = () => document.hidden && setLifted(false);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);
  return [isLifted, setLifted];
}

interface Props {
  /** Who may look, if anyone is due to. */
  reader?: string;
  /** What everyone may know. */
  news?: Line[];
  headline: string;
  detail: string;
  chips?: ComponentChildren;
  call?: ComponentChildren;
  countdown?: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

/** Stands in for a secret while a device changes hands. The secret is not in the page. */
export function Cover({ reader, news, headline, detail, chips, call, countdown, children }: Props) {
  return (
    <Frame
      pause="covered"
      isDeciding
      chips={chips}
      ticker={
        <Ticker alert={null} isQuiet={!call}>
          {call}
        </Ticker>
      }
      headline={headline}
      countdown={countdown}
      detail={detail}
      actions={children}
    >
      <div class="screen">
        <svg viewBox="0 0 48 32" aria-hidden="true">
          <path d="M4 8q20 22 40 0M11 14l-4 6m13-2-1.5 7m9.5-7 1.5 7m7.5-11 4 6" />
        </svg>
        {reader && (
          <>
            <p>
              Only for <b>{reader}</b>
            </p>
            <p class="note">Everyone else, look away.</p>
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
    </Frame>
  );
}
