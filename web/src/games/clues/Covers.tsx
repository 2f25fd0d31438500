import { Touch } from "../../ui/Touch";
import type { CluesTable } from "./narration";
import { COVERS, Cover, Pyramid } from "./pyramids";

export const COVERS_HEIGHT = 70;
const PLACE = 96;

/** The four places. Each cover keeps its element, so it slides when it moves on. */
export function Covers({ table }: { table: CluesTable }) {
  const { view, voice } = table;
  return (
    <g class="covers">
      <path class="rule-line" d={`M10 0H${COVERS * PLACE - 10}`} />
      {view.places.map(({ seat }, place) => (
        <g key={place} transform={`translate(${(place + 0.5) * PLACE} 59)`}>
          <text class={seat === table.seat && seat !== null ? "place yours" : "place"}>
            {seat === null ? "empty place" : voice.shortened().name(seat)}
          </text>
          {place > 0 && (
            <path class="onward" d={`M${-PLACE / 2 - 2} -8l4 4-4 4`} transform="translate(0 4)" />
          )}
        </g>
      ))}
      {view.covers.map((colour, cover) => {
        const place = view.places.findIndex((each) => each.cover === cover);
        const sitter = view.places[place]?.seat ?? null;
        const words = colour
          ? `This cover hides ${colour}.`
          : "You see under a cover only when it reaches your place. They move on after each round.";
        return (
          <g
            key={cover}
            class="cover"
            style={{ transform: `translate(${(place + 0.5) * PLACE}px, 49px)` }}
          >
            <Touch
              kind="cover-touch"
              label={`Cover at ${sitter === null ? "an empty" : voice.whose(sitter)} place, hiding ${colour ?? "a colour that you have not seen"}`}
              onTap={() => table.explain(words)}
            >
              <rect x="-44" y="-46" width="88" height="48" fill="transparent" rx="8" />
              <g
                class="pyramid"
                style={{ transform: colour ? "translate(-25px, 0) scale(0.5)" : "scale(0.62)" }}
              >
                <Cover number={cover} />
              </g>
              {colour && (
                <g class="peek" transform="translate(16)">
                  <g transform="scale(0.74)">
                    <Pyramid size={2} colour={colour} />
                  </g>
                  <text class="pyramid-name" y="-37" font-size="12">
                    {colour}
                  </text>
                </g>
              )}
            </Touch>
          </g>
        );
      })}
    </g>
  );
}
