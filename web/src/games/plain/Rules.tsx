import { fillOf, inkOn, Marks } from "../../ui/colours";

const WHEEL = ["red", "orange", "yellow", "green", "blue", "purple"];
/** A line that goes on from the one before, and is neither indented nor an item of a list. */
const WRAPPED = /\n(?![-*•] |\d+[.)] |\s)/g;

/** Three cards, whose colours follow from the id. The middle one bears the title's initial. */
export function Picture({ id, title }: { id: string; title: string }) {
  const first = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <svg viewBox="-110 -62 220 124" aria-hidden="true">
      {[-1, 1, 0].map((place) => {
        const colour = WHEEL[(first + 2 * place) % WHEEL.length] as string;
        return (
          <g key={place} transform={`rotate(${place * 17} 0 150)`}>
            <rect
              x="-33"
              y="-52"
              width="66"
              height="94"
              rx="8"
              fill={fillOf(colour)}
              stroke="#10131c"
              stroke-width="2"
            />
            <Marks colour={colour} x={place * 14} y={-39} size={9} />
            {!place && (
              <text font-size="42" fill={inkOn(colour)}>
                {[...title][0]}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

export function Rules({ text }: { text: string }) {
  return (
    <div class="plain-rules">
      {text.split(/\n\s*\n/).map((paragraph, at) => (
        <p key={at}>{paragraph.replace(WRAPPED, " ")}</p>
      ))}
    </div>
  );
}
