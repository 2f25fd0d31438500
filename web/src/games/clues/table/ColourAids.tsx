import { useState } from "preact/hooks";
import { ErrorMessage } from "../../../app/Page";
import { t } from "../../../locales";
import { transport } from "../../../transport";
import { useLoaded } from "../../../transport/hooks";
import { Button, DialogButton, Segments } from "../../../ui/controls";
import { colourName, signed } from "../../../ui/words";
import { useMeter } from "../pieces/Nest";
import { coloursIn, SIZES, SmallIcon, stackInWords, swatchFill } from "../pieces/pyramids";
import type { CluesTable, NestView } from "../types.gen";
import { MatchLine } from "./Standing";

const CHANNELS = [
  t("[channel of light] Red"),
  t("[channel of light] Green"),
  t("[channel of light] Blue"),
];
const SWATCHES = [t("[pyramid] Medium"), t("[pyramid] Small"), t("[pyramid] Small again")];
/** For each swatch, the sizes that its light passes through, outermost first. */
const LAYERS = [
  [0, 1],
  [0, 1, 2],
  [1, 2],
];

/** Two aids to telling colours apart, the light meter and the bench, beside the match's state. */
export function ColourAids({ table, nest = 0 }: { table: CluesTable; nest?: number }) {
  const [hasMeter, setMeter] = useMeter();
  return (
    <div class="colour-aids">
      <MatchLine table={table} game={table.view.number} />
      <Button kind="button small" pressed={hasMeter} onTap={() => setMeter(!hasMeter)}>
        {t("Light meter")}
      </Button>
      <DialogButton
        kind="button small"
        label={t("[a workbench for comparing colours] Bench")}
        title={t("[a workbench for comparing colours] The bench")}
      >
        <StackComparison table={table} firstNest={nest} />
      </DialogButton>
    </div>
  );
}

/** Compares a swatch with any colours that a player stacks. It knows nothing of the deal. */
function StackComparison({ table, firstNest }: { table: CluesTable; firstNest: number }) {
  const { nests } = table.view;
  const [stackColours, failure] = useLoaded(null, () => transport.call("clues_stacks", {}));
  const known = (index: number) => nests[index]?.colours ?? [];
  const latestSwatch = (index: number) => (nests[index]?.swatches.length ?? 1) - 1;
  const [[index, swatch], setTarget] = useState([firstNest, latestSwatch(firstNest)]);
  const [stack, setStack] = useState<string[]>(known(firstNest));
  const nest = nests[index] as NestView;
  const sizes = LAYERS[swatch] ?? [];
  const [pickedSize, setSize] = useState<number | null>(null);
  const size = pickedSize !== null && sizes.includes(pickedSize) ? pickedSize : (sizes.at(-1) ?? 0);
  const layers = sizes.flatMap((each) => stack[each] ?? []);
  const swatchColour = nest.swatches[swatch] ?? [];
  const stackColour = stackColours?.[layers.join(" ")];
  const chooseNest = (chosen: number) => {
    setTarget([chosen, latestSwatch(chosen)]);
    setStack(known(chosen));
  };

  return (
    <div class="stack-comparison">
      <div class="field">
        <span>{t("[of pyramids] Nest")}</span>
        <Segments
          label={t("[of pyramids] Nest")}
          choices={nests.map((_, at) => [at, String(at + 1)])}
          chosen={index}
          onChoose={chooseNest}
        />
      </div>
      <div class="field">
        <span>{t("[a patch of colour] Swatch")}</span>
        <Segments
          label={t("[a patch of colour] Swatch")}
          choices={nest.swatches.map((_, at) => [at, SWATCHES[at] ?? ""])}
          chosen={swatch}
          onChoose={(chosen) => setTarget([index, chosen])}
        />
      </div>
      <table class="comparison">
        <caption>{captionOf(nest, swatch)}</caption>
        <thead>
          <tr>
            <td colSpan={2} />
            {CHANNELS.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Row name={t("The swatch")} light={swatchColour} />
          <Row name={t("[of pyramids] Your stack")} light={stackColour ?? []} />
          <tr>
            <th scope="row" colSpan={2}>
              {t("Difference")}
            </th>
            {swatchColour.map((value, at) => (
              <td key={at}>{stackColour && signed((stackColour[at] ?? 0) - value)}</td>
            ))}
          </tr>
        </tbody>
      </table>
      <p class="spoken" aria-live="polite">
        {stackColour &&
          t("[stack is like “red over blue”] {stack} gives {mixed}. The swatch has {seen}.", {
            stack: stackInWords(layers),
            mixed: readingInWords(stackColour),
            seen: readingInWords(swatchColour),
          })}
      </p>
      <ErrorMessage message={failure} />
      <Segments
        label={t("Which pyramid of your stack to change")}
        choices={sizes.map((each) => [
          each,
          t(
            `{size, select, large {Large} medium {Medium} other {Small}}:
            {colour, select, none {none} other {{colour, colour}}}`,
            { size: SIZES[each], colour: stack[each] ?? "none" },
          ),
        ])}
        chosen={size}
        onChoose={setSize}
      />
      <fieldset
        class="palette"
        aria-label={t(
          "Colour of your {size, select, large {large} medium {medium} other {small}}",
          { size: SIZES[size] },
        )}
      >
        {coloursIn(table.options).map((colour) => (
          <Button
            key={colour}
            kind="colour"
            pressed={stack[size] === colour}
            onTap={() => setStack(Object.assign([...stack], { [size]: colour }))}
          >
            <SmallIcon colour={colour} />
            <span>{colourName(colour)}</span>
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

/** Says which piece a swatch shows, and through which others. */
function captionOf({ colours: [large, medium] }: NestView, swatch: number): string {
  if (swatch === 0) return t("[pyramid] Medium through {large, colour}", { large });
  if (!medium) return t("[pyramid] Small through {large, colour} and the medium", { large });
  const colours = swatch === 1 ? [large, medium] : [medium];
  return t("[pyramid] Small through {colours, colour}", { colours });
}

function readingInWords([red, green, blue]: number[]): string {
  return t("red {red, number}, green {green, number}, blue {blue, number}", { red, green, blue });
}

function Row({ name, light }: { name: string; light: number[] }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td class="patch" style={{ background: light.length ? swatchFill(light) : "none" }} />
      {CHANNELS.map((channel, at) => (
        <td key={channel}>{light[at]}</td>
      ))}
    </tr>
  );
}
