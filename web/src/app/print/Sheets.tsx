import "./sheets.css";
import { PRINTED } from "../../games/printed";
import { MILLIMETRE, SHEET } from "../../ui/paper";
import type { Batch, Printed } from "../../ui/printed";
import { capital, counted, listed } from "../../ui/words";
import { changedOptions, valueInWords } from "../options";
import type { Kit } from "../server.gen";

const { width: WIDTH, height: HEIGHT } = SHEET;
const INCH = 25.4;

/** A first sheet that says what there is, and then the pieces at true size. */
export function Sheets({ kit }: { kit: Kit }) {
  const printed = PRINTED.find((each) => each.id === kit.game.id);
  if (!printed) return <p role="alert">There are no drawings of {kit.game.title} to print.</p>;
  const batches = printed.batches(kit.box).filter(({ pieces }) => pieces.length);
  const sheets = batches.flatMap(split);
  return (
    <div class="leaves" style={{ "--mm": MILLIMETRE, "--width": WIDTH, "--height": HEIGHT }}>
      <FirstSheet kit={kit} printed={printed} batches={batches} />
      {sheets.map((batch, at) => (
        <Sheet
          key={at}
          batch={batch}
          label={`${kit.game.title} ${batch.what}, sheet ${at + 2} of ${sheets.length + 1}`}
          credit={kit.game.credit}
        />
      ))}
    </div>
  );
}

function split(batch: Batch): Batch[] {
  const room = batch.layout.places.length;
  return Array.from({ length: Math.ceil(batch.pieces.length / room) }, (_, at) => ({
    ...batch,
    pieces: batch.pieces.slice(at * room, (at + 1) * room),
  }));
}

function Sheet({ batch, label, credit }: { batch: Batch; label: string; credit: string }) {
  const { layout, pieces, Piece } = batch;
  const margin = WIDTH / 2 - 1.3;
  return (
    <div class="leaf">
      <svg
        viewBox={`${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={label}
      >
        <path class="cuts" d={layout.cuts(pieces.length)} />
        {pieces.map((name, at) => (
          <g key={at} data-piece={name} transform={`translate(${layout.places[at]?.join(" ")})`}>
            <Piece name={name} />
          </g>
        ))}
        {/* Eight cards leave no room above or below. */}
        <text class="fine" font-size="2.2" transform={`translate(${-margin}) rotate(-90)`}>
          {label}
        </text>
        <text class="fine" font-size="2.2" transform={`translate(${margin}) rotate(90)`}>
          {credit}
        </text>
      </svg>
    </div>
  );
}

function FirstSheet({ kit, printed, batches }: { kit: Kit; printed: Printed; batches: Batch[] }) {
  const { game, options, box, summary } = kit;
  const changed = changedOptions(game, options);
  const sizes = batches.map(
    (batch) => `${counted(split(batch).length, "sheet")} of ${batch.what} (${batch.size})`,
  );
  return (
    <section class="leaf first">
      <header>
        <h2>{game.title}</h2>
        <p>{game.credit} An unofficial print-and-play set from prismbox, for playtests.</p>
      </header>
      <h3>{capital(summary)}</h3>
      <table>
        <tbody>
          {printed.counts(box).map(({ name, count, detail }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{count}</td>
              <td>{detail}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Rules for {counted(Number(options.players), "player")}</h3>
      <p>{changed.length ? "As in the rulebook, but for these:" : "As in the rulebook."}</p>
      <ul>
        {changed.map((option) => (
          <li key={option.name}>
            {option.meaning}:{" "}
            <b>{option.is_list ? "as above" : valueInWords(option, options[option.name])}</b>
          </li>
        ))}
      </ul>
      <h3>Printing</h3>
      <p>
        The pieces take {listed(sizes)}. Cut along the grey lines. {printed.advice}
      </p>
      <p>Print on one side, at 100% or “actual size”, and check the scale against a ruler:</p>
      <Ruler />
    </section>
  );
}

function Ruler() {
  const ticks = (count: number, tick: (at: number) => string) =>
    Array.from({ length: count + 1 }, (_, at) => tick(at)).join("");
  const metric = ticks(100, (at) => `M${at} 0v${at % 10 ? (at % 5 ? -1.5 : -2.5) : -4}`);
  const imperial = ticks(16, (at) => `M${(at * INCH) / 4} 0v${at % 4 ? 2 : 4}`);
  return (
    <svg
      class="ruler"
      viewBox="-1 -6 122 12"
      role="img"
      aria-label="A ruler of 10 cm, and 4 inches"
    >
      <path d={`M0 0H${4 * INCH}${metric}${imperial}`} />
      <text x="111" y="-2.5" font-size="3.2">
        10 cm
      </text>
      <text x="111" y="2.5" font-size="3.2">
        4 in
      </text>
    </svg>
  );
}
