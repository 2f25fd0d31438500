import { Scroller } from "../../ui/Scroller";
import { Tinted } from "./Tinted";

const LABELLED = /^([^\s:][^:]{0,39}): (\S.*)$/;

interface Props {
  text: string;
  names: string[];
}

/** A game's own text, a paragraph at a time. */
export function Board({ text, names }: Props) {
  const paragraphs = text.split(/\n\s*\n/).filter((each) => each.trim());
  if (!paragraphs.length) return null;
  return (
    <Scroller kind="plain-board" label="The board">
      {paragraphs.map((paragraph, at) => (
        <Paragraph key={at} text={paragraph} names={names} />
      ))}
    </Scroller>
  );
}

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
