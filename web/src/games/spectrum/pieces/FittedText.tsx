/** A letter's usual width, as a share of the font's size. A Korean syllable is two letters wide. */
const LETTER_WIDTH = 0.56;

interface Props {
  text: string;
  kind: string;
  x?: number;
  y: number;
  size: number;
  /** The room that it has. A longer text is drawn smaller. */
  width: number;
}

export function FittedText({ text, kind, x, y, size, width }: Props) {
  const letters = text.replace(/[가-힣]/g, "..").length;
  return (
    <text class={kind} x={x} y={y} font-size={Math.min(size, width / (letters * LETTER_WIDTH))}>
      {text}
    </text>
  );
}
