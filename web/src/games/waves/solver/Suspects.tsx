import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Said } from "../Answers";
import type { Analysis } from "../reports.gen";
import { outOf100 } from "./figures";
import { type Notes, withLine, withoutLines } from "./notes";

const MAX_PAIRS = 5;

interface Props {
  analysis: Analysis;
  notes: Notes;
  onChange(notes: Notes): void;
}

/** When no mine fits. A correction tells something of the mine, so each waits to be asked for. */
export function Suspects({ analysis, notes, onChange }: Props) {
  const { suspects, chances, corrections, suspect_pairs: pairs, all_suspects } = analysis;
  const [told, setTold] = useState<number[]>([]);
  const said = (line: number, chance?: number) => {
    const note = analysis.notes.find((each) => each.line === line);
    return (
      <div key={line} class="said">
        <span class="line">{line}</span>
        {note && <Said answer={note} />}
        {chance !== undefined && <b>{outOf100(chance)}%</b>}
      </div>
    );
  };

  if (suspects.length) {
    return (
      <>
        <p class="note">
          {suspects.length > 1 ? "Ask these again, the likeliest first." : "Ask this one again."}
          {!all_suspects && " Some others could not be checked in time."}
        </p>
        <ol class="suspects" aria-label="Suspects">
          {suspects.map((line, at) => (
            <li key={line}>
              {said(line, chances[at])}
              {told.includes(line) ? (
                <p class="correction">
                  <span>
                    Probably <b>{corrections[at]}</b>
                  </span>
                  <Button
                    kind="button small"
                    primary
                    onTap={() => onChange(withLine(notes, line, corrections[at] ?? ""))}
                  >
                    Take it
                  </Button>
                </p>
              ) : (
                <Button kind="disclose" onTap={() => setTold([...told, line])}>
                  What should it have been?
                </Button>
              )}
            </li>
          ))}
        </ol>
      </>
    );
  }
  if (!pairs.length) {
    return (
      <p class="note">
        No one or two of them were found to explain it. Check which pieces are in play, and have the
        quiz master enter the real mine.
      </p>
    );
  }
  return (
    <>
      <p class="note">
        No one answer {all_suspects ? "explains it" : "was found to explain it"}. A mine fits
        without both of a pair, so ask those again.
        {pairs.length > MAX_PAIRS && ` These are the first ${MAX_PAIRS} pairs.`}
      </p>
      <ol class="suspects" aria-label="Suspect pairs">
        {pairs.slice(0, MAX_PAIRS).map((pair) => (
          <li key={pair.join()}>
            {pair.map((line) => said(line))}
            <Button kind="disclose" onTap={() => onChange(withoutLines(notes, pair))}>
              Remove both
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}
