import { useEffect } from "preact/hooks";

/** Keeps the screen on. Browsers allow it only on HTTPS and for local pages, and may refuse. */
export function useAwake(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, []);
}
