import { t } from "../../locales";
import { COLOUR_NAMES, fillOf, inkOn, Marks, markCount } from "../../ui/colours";
import { Scroller } from "../../ui/controls";

const LABELLED = /^([^\s:][^:]{0,39}): (\S.*)$/;

interface Props {
  text: string;
  names: string[];
}

export function Board({ text, names }: Props) {
  const paragraphs = text.split(/\n\s*\n/).filter((each) => each.trim());
  if (!paragraphs.length) return null;
  return (
    <Scroller kind="plain-board" label={t("The board")}>
      {paragraphs.map((paragraph, at) => (
        <Paragraph key={at} text={paragraph} names={names} />
      ))}
    </Scroller>
  );
}

/** Shows "label: value" lines as a list, one line as prose, and anything else as a drawing. */
function Paragraph({ text, names }: Props) {
  const lines = text.split("\n");
  const isSpaced = /^ | {2}/m.test(text);
  if (!isSpaced && lines.every((line) => LABELLED.test(line))) {
    return (
      <dl>
        {lines.map((line, at) => {
          const [, label = "", value = ""] = LABELLED.exec(line) ?? [];
          return (
            <div key={at}>
              <dt>
                <Tinted text={label} names={names} />
              </dt>
              <dd>
                <Tinted text={value} names={names} />
              </dd>
            </div>
          );
        })}
      </dl>
    );
  }
  if (!isSpaced && lines.length === 1) {
    return (
      <p>
        <Tinted text={text} names={names} />
      </p>
    );
  }
  return (
    <pre style={{ "--letters": Math.max(...lines.map((line) => line.length)) }}>
      <Tinted text={text} names={names} isTight />
    </pre>
  );
}

const COLOUR = `\\b(${COLOUR_NAMES.join("|")})\\b(?: \\d+(?=$|[,.;)]?(?:\\s|$)))?`;

interface TintedProps {
  text: string;
  /** The players' names, which get no colour even if someone is called Red. */
  names?: string[];
  /** Leaves out the colours' marks, which would shift the columns of a drawing. */
  isTight?: boolean;
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Shows text, with each colour's name (and any number after it) on a patch of that colour. */
export function Tinted({ text, names = [], isTight }: TintedProps) {
  const parts = [];
  let done = 0;
  const nameMatches = names.flatMap((name) =>
    name ? [...text.matchAll(new RegExp(escapeRegExp(name), "g"))] : [],
  );
  for (const { 0: words, 1: name = "", index } of text.matchAll(new RegExp(COLOUR, "gi"))) {
    const covers = (each: RegExpExecArray) =>
      each.index <= index && index + name.length <= each.index + each[0].length;
    if (nameMatches.some(covers)) continue;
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
