import { useEffect } from "preact/hooks";
import { keepTable, noteSolo } from "../../player/tables";
import type { Refusal } from "../../transport";
import { heldAt } from "../../transport/seats";
import { isGivenUp } from "../../transport/unfinished";
import type { TableContext } from "./TablePage";

const RETRY_MS = 3000;

/** Notes when a daily or a rated game is begun, and adds any game to the history as it ends. */
export function useKeeping({ connection: { id }, snapshot, games }: TableContext): void {
  const { seat, seq, origin, status } = snapshot;
  useEffect(() => {
    if (seat === 0) noteSolo(id, snapshot);
  }, [seat, seq > 0, origin?.kind]);
  const hasResult = status === "over" || isGivenUp(snapshot);
  useEffect(() => {
    if (!hasResult || !heldAt(id)) return;
    let timer = 0;
    let isShown = true;
    const keep = () =>
      keepTable(id, games).catch((refusal: Refusal) => {
        if (refusal.isTemporary && isShown) timer = setTimeout(keep, RETRY_MS);
      });
    keep();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [hasResult, status]);
}
