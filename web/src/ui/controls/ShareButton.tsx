import { Copyable, DialogButton } from ".";

/** There is no text until the result is known. */
export function ShareButton({ text }: { text: string | null }) {
  if (!text) return null;
  return (
    <DialogButton primary label="Share the result" title="Your result">
      <p class="note">It gives none of the game's secrets away.</p>
      <Copyable label="Result" text={text} rows={text.split("\n").length + 3} />
    </DialogButton>
  );
}
