import { useState } from "preact/hooks";
import { request } from "../../app/api";
import { useLoaded } from "../../app/asking";
import { Refused } from "../../app/Page";
import { Button, Segments } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { capital, signed } from "../../ui/words";
import { layersOf, readingInWords, swatchInWords } from "./Meter";
import { SIZES, Small, swatchFill } from "./pyramids";
import type { NestView } from "./view.gen";

const CHANNELS = ["Red", "Green", "Blue"];
const SWATCHES = ["Medium", "Small", "Small again"];

interface Props {
  nests: NestView[];
  colours: string[];
  /** The nest to begin with. */
  first: number;
  onClose(): void;
}

/** Stack any colours, and compare their light with a swatch. It knows nothing of the deal. */
export function Bench({ nests, colours, first, onClose }: Props) {
  const [looks, failure] = useLoaded(null, () =>
    request<Record<string, number[]>>("GET", "clues/stacks"),
  );
  const known = (index: number) => nests[index]?.colours ?? [];
  const [[index, swatch], setSample] = useState([first, (nests[first]?.swatches.length ?? 1) - 1]);
  const [stack, setStack] = useState<string[]>(known(first));
  const nest = nests[index] as NestView;
  const sizes = layersOf(nest, swatch).map((_, at) => at + Number(swatch === 2));
  const [touched, setSize] = useState<number | null>(null);
  const size = touched !== null && sizes.includes(touched) ? touched : (sizes.at(-1) ?? 0);
  const layers = sizes.flatMap((each) => stack[each] ?? []);
  const [seen, made] = [nest.swatches[swatch] ?? [], looks?.[layers.join(" ")]];
  const lookAt = (now: number) => {
    setSample([now, (nests[now]?.swatches.length ?? 1) - 1]);
    setStack(known(now));
  };

  return (
    <Dialog title="The bench" onClose={onClose}>
      <div class="bench">
        <div class="field">
          <span>Nest</span>
          <Segments
            label="Nest"
            choices={nests.map((_, at) => [at, String(at + 1)])}
            chosen={index}
            onChoose={lookAt}
          />
        </div>
        <div class="field">
          <span>Swatch</span>
          <Segments
            label="Swatch"
            choices={nest.swatches.map((_, at) => [at, SWATCHES[at] ?? ""])}
            chosen={swatch}
            onChoose={(now) => setSample([index, now])}
          />
        </div>
        <table class="comparison">
          <caption>{capital(swatchInWords(nest, swatch))}</caption>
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
            <Row name="The swatch" light={seen} />
            <Row name="Your stack" light={made ?? []} />
            <tr>
              <th scope="row" colSpan={2}>
                Difference
              </th>
              {seen.map((value, at) => (
                <td key={at}>{made && signed((made[at] ?? 0) - value)}</td>
              ))}
            </tr>
          </tbody>
        </table>
        <p class="spoken" aria-live="polite">
          {made &&
            `${layers.join(" over ")} gives ${readingInWords(made)}. The swatch has ${readingInWords(seen)}.`}
        </p>
        <Refused message={failure} />
        <Segments
          label="Which pyramid of your stack to change"
          choices={sizes.map((each) => [
            each,
            `${capital(SIZES[each] ?? "")}: ${stack[each] ?? "none"}`,
          ])}
          chosen={size}
          onChoose={setSize}
        />
        <fieldset class="palette" aria-label={`Colour of your ${SIZES[size]}`}>
          {colours.map((colour) => (
            <Button
              key={colour}
              kind="colour"
              pressed={stack[size] === colour}
              onTap={() => setStack(Object.assign([...stack], { [size]: colour }))}
            >
              <Small colour={colour} />
              <span>{colour}</span>
            </Button>
          ))}
        </fieldset>
      </div>
    </Dialog>
  );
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
