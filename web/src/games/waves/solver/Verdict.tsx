import { type Reply, Waiting } from "../reply";
import type { Analysis } from "../reports.gen";

/** An estimate of none proves nothing. */
export function isContradicted({ count, exact }: Analysis): boolean {
  return exact && count === 0;
}

/** All that the page says unasked. It is the same for one mine left as for a billion. */
export function Verdict({ reply }: { reply: Reply<Analysis> }) {
  const analysis = reply.value;
  return (
    <p class="finding" role="status">
      {!analysis ? (
        <Waiting reply={reply}>Checking…</Waiting>
      ) : isContradicted(analysis) ? (
        <strong class="warning">No mine fits these answers, so at least one is wrong.</strong>
      ) : !analysis.count ? (
        "The solver could not work out whether any mine fits. Another answer will help it."
      ) : analysis.notes.length ? (
        "No contradiction yet; a wrong answer can take several more to show."
      ) : (
        "No answers yet. Note each one as you hear it, and they are checked against each other."
      )}
    </p>
  );
}

/** The line that the server could not read, which its message begins with. */
export function badLine({ refusal }: Reply<Analysis>): number | null {
  return Number(refusal?.message.match(/^Line (\d+)/)?.[1]) || null;
}
