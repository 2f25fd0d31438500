import type { ComponentChildren } from "preact";
import { changedOptions, valueInWords } from "../../app/games";
import { PRINTABLE } from "../../games/printed";
import { t } from "../../locales";
import { rich } from "../../locales/rich";
import type { PrintData } from "../../transport/calls.gen";
import type { Box } from "../../ui/box";
import { Button } from "../../ui/controls";
import { gridLines, MILLIMETRE, type PieceGroup, type Printable, SHEET } from "../../ui/print";

const { width: WIDTH, height: HEIGHT } = SHEET;
const INCH = 25.4;

/** Draws a sheet that lists the contents, and then the pieces at true size. */
function Sheets({ data }: { data: PrintData }) {
  const printable = PRINTABLE.find((each) => each.id === data.game.id);
  if (!printable)
    return (
      <p role="alert">
        {t("There are no drawings of {title} to print.", { title: data.game.title })}
      </p>
    );
  const sheets = groupsIn(printable, data.box).flatMap(splitIntoSheets);
  return (
    <div class="print-sheets" style={{ "--mm": MILLIMETRE, "--width": WIDTH, "--height": HEIGHT }}>
      <FirstSheet data={data} printable={printable} />
      {sheets.map((group, at) => (
        <Sheet
          key={at}
          group={group}
          label={[
            data.game.title,
            group.what,
            t("[of paper] sheet {sheet, number} of {sheets, number}", {
              sheet: at + 2,
              sheets: sheets.length + 1,
            }),
          ].join(" · ")}
          credit={data.game.credit}
        />
      ))}
    </div>
  );
}

function groupsIn(printable: Printable, box: Box): PieceGroup[] {
  return printable.groups(box).filter(({ pieces }) => pieces.length);
}

function splitIntoSheets(group: PieceGroup): PieceGroup[] {
  const perSheet = group.layout.places.length;
  return Array.from({ length: Math.ceil(group.pieces.length / perSheet) }, (_, at) => ({
    ...group,
    pieces: group.pieces.slice(at * perSheet, (at + 1) * perSheet),
  }));
}

function Sheet({ group, label, credit }: { group: PieceGroup; label: string; credit: string }) {
  const { layout, pieces, Piece } = group;
  const margin = WIDTH / 2 - 1.3;
  return (
    <div class="print-sheet">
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

function FirstSheet({ data, printable }: { data: PrintData; printable: Printable }) {
  const { game, options, box, summary } = data;
  const changed = changedOptions(game, options);
  const groups = groupsIn(printable, box);
  const sheets = groups.flatMap(splitIntoSheets).length;
  const kinds = groups.map(({ what, size }) => `${what} (${size})`);
  return (
    <section class="print-sheet first">
      <header>
        <h2>{game.title}</h2>
        <p>
          {game.credit} {t("An unofficial print-and-play set from prismbox, for playtests.")}
        </p>
      </header>
      <h3>{summary}</h3>
      <table>
        <tbody>
          {printable.counts(box).map(({ name, count, detail }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{count}</td>
              <td>{detail}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>
        {t("Rules for {players, plural, one {# player} other {# players}}", {
          players: Number(options.players),
        })}
      </h3>
      <p>
        {changed.length
          ? t("[a list of changed options follows] As in the rulebook, but for these:")
          : t("As in the rulebook.")}
      </p>
      <ul>
        {changed.map((option) => (
          <li key={option.name}>
            {rich("[an option, and its value] {option}: <b>{value}</b>", {
              option: option.meaning,
              value: option.is_list
                ? t("[the pieces are listed further up] as above")
                : valueInWords(option, options[option.name]),
            })}
          </li>
        ))}
      </ul>
      <h3>{t("[a heading: how to print] Printing")}</h3>
      <p>
        {t(
          `The pieces take {sheets, plural, one {# sheet} other {# sheets}}: {kinds, list}. Cut along
          the grey lines.`,
          { sheets, kinds },
        )}{" "}
        {printable.advice}
      </p>
      <p>
        {t("Print on one side, at 100% or “actual size”, and check the scale against a ruler:")}
      </p>
      <Ruler />
    </section>
  );
}

function Ruler() {
  const metric = gridLines(100, (at) => `M${at} 0v${at % 10 ? (at % 5 ? -1.5 : -2.5) : -4}`);
  const imperial = gridLines(16, (at) => `M${(at * INCH) / 4} 0v${at % 4 ? 2 : 4}`);
  return (
    <svg
      class="ruler"
      viewBox="-1 -6 122 12"
      role="img"
      aria-label={t("A ruler of 10 cm, and 4 inches")}
    >
      <path d={`M0 0H${4 * INCH}${metric}${imperial}`} />
      <text x="111" y="-2.5" font-size="3.2">
        {t("10 cm")}
      </text>
      <text x="111" y="2.5" font-size="3.2">
        {t("[inches] 4 in")}
      </text>
    </svg>
  );
}

export function PrintView({ data, children }: { data: PrintData; children?: ComponentChildren }) {
  return (
    <main class="print-page">
      <div class="panel">
        <p>
          {t(
            "{title} at true size, for A4 or US Letter. Print at 100%, with the default margins.",
            { title: data.game.title },
          )}
        </p>
        <div class="actions">
          <Button primary onTap={() => print()}>
            {t("Print")}
          </Button>
          {children}
        </div>
      </div>
      <Sheets data={data} />
    </main>
  );
}
