import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { SvgButton } from "../../../ui/controls/Svg";
import { SeatFace } from "../../../ui/table/Players";
import { COVERS, Cover, Pyramid, PyramidName } from "../pieces/pyramids";
import type { CluesTable } from "../types.gen";

export const COVERS_HEIGHT = 76;
const PLACE_WIDTH = 96;
const NAME_WIDTH = 64;

/** The four places. Each cover keeps its DOM element, so it slides when it moves on. */
export function Covers({ table, y }: { table: CluesTable; y: number }) {
  const { view, before, voice } = table;
  const hasMoved = before?.number === view.number && before.round < view.round;
  return (
    <g class={classes("covers", { moved: hasMoved })} transform={`translate(0 ${y})`}>
      <rect class="tray" width={COVERS * PLACE_WIDTH} height={COVERS_HEIGHT} />
      {view.places.map(({ seat }, place) => (
        <g key={place} transform={`translate(${place * PLACE_WIDTH})`}>
          {seat === null ? (
            <text class="place" x={PLACE_WIDTH / 2} y="63">
              {t("[nobody sits here; 14 letters fit] empty place")}
            </text>
          ) : (
            <Seated table={table} seat={seat} />
          )}
          {place > 0 && <path class="next-place-arrow" d="M-2 59l4 4-4 4" />}
        </g>
      ))}
      {view.covers.map((colour, cover) => {
        const place = view.places.findIndex((each) => each.cover === cover);
        const sitter = view.places[place]?.seat ?? null;
        const words = colour
          ? t("This cover hides {colour, colour}.", { colour })
          : t(
              "You see under a cover only when it reaches your place. They move on after each round.",
            );
        return (
          <g
            key={cover}
            class={classes("cover", { returning: hasMoved && !place })}
            style={{ transform: `translate(${(place + 0.5) * PLACE_WIDTH}px, 51px)` }}
          >
            <SvgButton
              kind="cover-touch"
              label={coverLabel(sitter === null ? null : voice.who(sitter), colour)}
              onTap={() => table.explain(words)}
            >
              <rect x="-44" y="-47" width="88" height="49" fill="transparent" rx="8" />
              {colour && (
                <g class="fade-in" transform="translate(14)">
                  <g transform="scale(0.74)">
                    <Pyramid size={2} colour={colour} />
                  </g>
                  <PyramidName colour={colour} y={-38} fontSize={12} />
                </g>
              )}
              <g
                class="pyramid"
                style={{ transform: colour ? "translate(-24px, 0) scale(0.44)" : "scale(0.62)" }}
              >
                <Cover number={cover} />
              </g>
            </SvgButton>
          </g>
        );
      })}
    </g>
  );
}

function coverLabel(who: string | null, colour: string | null): string {
  const place =
    who === null
      ? t("Cover at an empty place")
      : t("{who, select, You {Cover at your place} other {Cover at {who, name}'s place}}", { who });
  const hidden = colour
    ? t("[said of a cover] hiding {colour, colour}", { colour })
    : t("[said of a cover] hiding a colour that you have not seen");
  return `${place}, ${hidden}`;
}

/** Draws a player's face and name at their place. A long name shrinks to fit. */
function Seated({ table, seat }: { table: CluesTable; seat: number }) {
  const name = table.voice.shortened().name(seat);
  const text = useRef<SVGTextElement>(null);
  const [length, setLength] = useState(0);
  useLayoutEffect(() => setLength(text.current?.getComputedTextLength() ?? 0), [name]);
  const width = Math.min(length, NAME_WIDTH);
  const left = (PLACE_WIDTH - width - 20) / 2;
  return (
    <g class={classes("seated", { yours: seat === table.voice.seat })}>
      <rect x="4" y="3" width={PLACE_WIDTH - 8} height={COVERS_HEIGHT - 6} rx="9" />
      <svg x={left - 1} y="54" width="18" height="18" aria-hidden="true">
        <SeatFace table={table} seat={seat} />
      </svg>
      <text
        ref={text}
        class="place"
        transform={`translate(${left + 20} 63) scale(${width / length || 1})`}
      >
        {name}
      </text>
    </g>
  );
}
