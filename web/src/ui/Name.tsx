/** A name that is cut short at its end, whichever way it is written. */
export function Name({ children }: { children: string }) {
  // The marks that isolate a name in a sentence would hide its direction here.
  return (
    <b class="seat-name" dir="auto">
      {children.replace(/[\u2068\u2069]/g, "")}
    </b>
  );
}
