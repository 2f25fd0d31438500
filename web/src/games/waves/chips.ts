import { useLayoutEffect } from "preact/hooks";

/**
 * Keeps the hunter on turn in view. On a phone the players' chips are one row that scrolls, since
 * more rows would push the labels off the screen.
 */
export function useChipRow(turn: number | undefined): void {
  useLayoutEffect(() => {
    const row = document.querySelector<HTMLElement>(".table-top > .chips");
    if (!row) return;
    // A keyboard must be able to scroll it.
    row.tabIndex = 0;
    row.children[turn ?? -1]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [turn]);
}
