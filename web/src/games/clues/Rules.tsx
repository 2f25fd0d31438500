import { t } from "../../locales";
import { Rule } from "../../ui/Rule";
import { INITIALS, NestDrawing } from "./pieces/Nest";
import { COVERS, Cover, coloursIn, Pyramid, PyramidName, Shadow } from "./pieces/pyramids";
import { DEFAULTS, type NestView, type Options } from "./types.gen";

/**
 * Three nests, with noiseless swatches. Their mediums and smalls are green and white, red and
 * clear, and cyan and yellow.
 */
const EXAMPLES: NestView[] = [
  {
    lifted: 0,
    colours: ["yellow"],
    swatches: [
      [104, 167, 43],
      [112, 185, 47],
    ],
  },
  {
    lifted: 0,
    colours: ["cyan"],
    swatches: [
      [92, 86, 94],
      [89, 84, 91],
    ],
  },
  {
    lifted: 0,
    colours: ["orange"],
    swatches: [
      [114, 126, 63],
      [112, 118, 28],
    ],
  },
];

function Backdrop({ width, height }: { width: number; height: number }) {
  return <rect class="backdrop" width={width} height={height} rx="12" />;
}

export function Picture() {
  return (
    <svg viewBox="0 0 330 150" aria-hidden="true">
      <Backdrop width={330} height={150} />
      {EXAMPLES.map(({ colours, swatches }, at) => (
        <g key={at} transform={`translate(${at * 104 + 61} 124) scale(${at === 1 ? 1.1 : 0.9})`}>
          <Shadow />
          <Pyramid size={0} colour={colours[0] ?? ""} swatches={swatches} />
        </g>
      ))}
    </svg>
  );
}

function NestRow({ nests, hasMeter }: { nests: NestView[]; hasMeter?: boolean }) {
  return (
    <>
      <Backdrop width={nests.length * 128} height={132} />
      {nests.map((nest, at) => (
        <g key={at} transform={`translate(${at * 128} 2)`}>
          <NestDrawing nest={nest} hasMeter={hasMeter} />
        </g>
      ))}
    </>
  );
}

function FourCovers({ showing }: { showing: (string | null)[] }) {
  return (
    <>
      <Backdrop width={300} height={132} />
      {showing.map((colour, at) => (
        <g key={at} transform={`translate(${at * 70 + 45} 104)`}>
          <g transform={colour ? "translate(0 -48) scale(0.7)" : "scale(0.86)"}>
            <Cover number={at} />
          </g>
          {colour && <Pyramid size={2} colour={colour} />}
          {colour && <PyramidName colour={colour} y={14} fontSize={14} />}
        </g>
      ))}
    </>
  );
}

function scoring(options?: Options): string {
  const single = t("The most right colours win, and of equal guesses the earlier.");
  if (!options)
    return `${single} ${t(
      "In a match, each right colour is a point, and perfect guesses add 4, 3, 2 and 1 in order.",
    )}`;
  const { target, games } = options;
  if (!target && games === 1) return single;
  return t(
    `{target, plural, =0 {The best total of {games, plural, other {# games}} wins}
    one {Games go on until someone has # point} other {Games go on until someone has # points}}:
    each right colour is a point, and perfect guesses add 4, 3, 2 and 1 in order.`,
    { target, games },
  );
}

function turns({ simultaneous, timer, rotating_start }: Options): string {
  if (simultaneous)
    return t(
      `Everyone acts once a round, in any order, within {timer, plural, other {# seconds}}.
      Whoever is late may only make a guess that cannot win.`,
      { timer },
    );
  return rotating_start
    ? t("Turns go clockwise, and each round starts one player further on.")
    : t("Turns go clockwise, and the same player starts each round.");
}

export function Rules({ options }: { options?: Options }) {
  const { noise } = options ?? DEFAULTS;
  const smalls = coloursIn(options ?? DEFAULTS).length;
  const [medium, small, smallAgain] = INITIALS;
  const [first, second] = EXAMPLES as [NestView, NestView];
  const lifted = {
    lifted: 1,
    colours: ["yellow", "green"],
    swatches: [...first.swatches, [93, 195, 118]],
  };
  return (
    <>
      <Rule
        title={t("Four colours are missing")}
        box="0 0 300 132"
        figure={<FourCovers showing={[null, "purple", null, null]} />}
      >
        {t(
          `There are {smalls, spelt} small pyramids, one of each colour. Four hide under covers,
          and your aim is to name them. You see the one at your own place, and the covers move on
          after each round.`,
          { smalls },
        )}
      </Rule>
      <Rule
        title={t("The other {nests, spelt} are in nests", { nests: smalls - COVERS })}
        box="0 0 256 132"
        figure={<NestRow nests={[first, second]} />}
      >
        {t(
          `Each nest is a small inside a medium inside a large. Light passes through all three, so
          the innermost patch is {isNoisy, select, true {their mix, and never exact}
          other {their mix}}. A colour that you find in a nest is not under a cover.`,
          { isNoisy: noise > 0 },
        )}
      </Rule>
      <Rule
        title={t("[a rule's heading: lift a pyramid] Lift")}
        box="0 0 256 132"
        figure={<NestRow nests={[first, lifted]} />}
      >
        {t(
          `On your turn you may lift the outer pyramid off any nest. That names the piece under it
          and gives a clearer look, for your rivals too.`,
        )}{" "}
        {turns(options ?? DEFAULTS)}
      </Rule>
      <Rule
        title={t("Or guess")}
        box="0 0 300 132"
        figure={<FourCovers showing={["red", "purple", "clear", "black"]} />}
      >
        {t(
          "Instead you may guess the four colours, once and in secret. In the third round you must.",
        )}{" "}
        {scoring(options)}
      </Rule>
      <Rule
        title={t("If colours are hard to tell")}
        box="0 0 256 132"
        figure={<NestRow nests={[first, lifted]} hasMeter />}
      >
        {t(
          `The light meter gives each swatch's red, green and blue, from 0 to 255: {medium} for the
          medium, {small} for the small, and {smallAgain} for the small once the large is off. At
          the bench you can stack any colours, and compare their numbers with a swatch's.`,
          { medium, small, smallAgain },
        )}{" "}
        {noise > 0 &&
          t("[its own numbers] A swatch's own stray by about {noise, number}.", { noise })}
      </Rule>
    </>
  );
}
