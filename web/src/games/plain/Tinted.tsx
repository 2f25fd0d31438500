import { fillOf, HUES, inkOn, Marks, markCount } from "../../ui/colours";

const COLOUR = `\\b(${HUES.join("|")})\\b(?: \\d+(?=$|[,.;)]?(?:\\s|$)))?`;

interface Props {
  text: string;
  /** These stay as they are, even if someone is called Red. */
  names?: string[];
  /** In a drawing, a colour may take no more room than its word. */
  isTight?: boolean;
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Text in which a colour's name, and any number after it, stands on that colour. */
export function Tinted({ text, names = [], isTight }: Props) {
  const parts = [];
  let done = 0;
  const spared = names.flatMap((name) =>
    name ? [...text.matchAll(new RegExp(literal(name), "g"))] : [],
  );
  for (const { 0: words, 1: name = "", index } of text.matchAll(new RegExp(COLOUR, "gi"))) {
    const covers = (each: RegExpExecArray) =>
      each.index <= index && index + name.length <= each.index + each[0].length;
    if (spared.some(covers)) continue;
    const colour = name.toLowerCase();
    const width = 12 * markCount(colour);
    parts.push(
      text.slice(done, index),
      <span class="tint" style={{ background: fillOf(colour), color: inkOn(colour) }}>
        {!isTight && (
          <svg viewBox={`${-width / 2} -6 ${width} 12`} aria-hidden="true">
            <Marks colour={colour} size={10} />
          </svg>
        )}
        {words}
      </span>,
    );
    done = index + words.length;
  }
  return <>{[...parts, text.slice(done)]}</>;
}
