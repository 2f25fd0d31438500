import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { rich } from "../../../locales/rich";
import type { Analysis } from "../../../transport/calls.gen";
import { Button } from "../../../ui/controls";
import { AnswerColumns } from "../board/Answers";
import { type Reply, Waiting } from "../reply";
import { answerIn, lineOf, type Notes, withLine, withoutLines } from "./notes";
import { percentage } from "./Odds";

/** Returns whether it is proved that no mine fits. An estimate of zero proves nothing. */
export function isContradicted({ count, exact }: Analysis): boolean {
  return exact && count === 0;
}

/** Says whether the notes conflict. It spoils nothing: one mine left reads like a billion. */
export function Verdict({ reply }: { reply: Reply<Analysis> }) {
  const analysis = reply.value;
  return (
    <p class="status-text" role="status">
      {!analysis ? (
        <Waiting reply={reply}>{t("Checking…")}</Waiting>
      ) : isContradicted(analysis) ? (
        <strong class="warning">
          {t("No mine fits these answers, so at least one is wrong.")}
        </strong>
      ) : !analysis.count ? (
        t("The solver could not work out whether any mine fits. Another answer will help it.")
      ) : analysis.notes.length ? (
        t("No contradiction yet; a wrong answer can take several more to show.")
      ) : (
        t("No answers yet. Note each one as you hear it, and they are checked against each other.")
      )}
    </p>
  );
}

/** Returns the line that the server could not read, from the start of its English message. */
export function badLine({ refusal }: Reply<Analysis>): number | null {
  return Number(refusal?.english?.match(/^Line (\d+)/)?.[1]) || null;
}

const MAX_PAIRS = 5;

interface Props {
  analysis: Analysis;
  notes: Notes;
  onChange(notes: Notes): void;
}

/** Lists the lines that may be wrong. A correction is a spoiler, so it has to be asked for. */
export function Suspects({ analysis, notes, onChange }: Props) {
  const { suspects, chances, corrections, suspect_pairs: pairs, all_suspects } = analysis;
  const [revealed, setRevealed] = useState<number[]>([]);
  const row = (line: number, chance?: number) => {
    const note = analysis.notes.find((each) => each.line === line);
    return (
      <div key={line} class="answer-row">
        <span class="line">{line}</span>
        {note && <AnswerColumns answer={note} />}
        {chance !== undefined && <b>{percentage(chance)}</b>}
      </div>
    );
  };

  const corrected = (at: number) => answerIn(corrections[at] ?? "");

  if (suspects.length) {
    return (
      <>
        <p class="note">
          {suspects.length > 1
            ? t("[questions] Ask these again, the likeliest first.")
            : t("[a question] Ask this one again.")}
          {!all_suspects && ` ${t("[answers] Some others could not be checked in time.")}`}
        </p>
        <ol class="suspects" aria-label={t("[answers that may be wrong] Suspects")}>
          {suspects.map((line, at) => (
            <li key={line}>
              {row(line, chances[at])}
              {revealed.includes(line) ? (
                <p class="correction">
                  <span>
                    {rich(
                      "[what a wrong answer should have been] Probably <b>{answer, label}</b>",
                      { answer: lineOf(corrected(at)) },
                    )}
                  </span>
                  <Button
                    kind="button small"
                    primary
                    onTap={() => onChange(withLine(notes, line, corrected(at)))}
                  >
                    {t("[accept a correction] Take it")}
                  </Button>
                </p>
              ) : (
                <Button kind="suspect-action" onTap={() => setRevealed([...revealed, line])}>
                  {t("[it is an answer] What should it have been?")}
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
        {t(`[them are the answers, and it is a contradiction] No one or two of them were found to
          explain it. Check which pieces are in play, and have the quiz master enter the real
          mine.`)}
      </p>
    );
  }
  return (
    <>
      <p class="note">
        {all_suspects
          ? t("[it is a contradiction] No one answer explains it.")
          : t("[it is a contradiction] No one answer was found to explain it.")}{" "}
        {t("[a pair of answers] A mine fits without both of a pair, so ask those again.")}
        {pairs.length > MAX_PAIRS &&
          ` ${t("{count, plural, one {This is the first pair.} other {These are the first # pairs.}}", { count: MAX_PAIRS })}`}
      </p>
      <ol class="suspects" aria-label={t("[of answers that may be wrong] Suspect pairs")}>
        {pairs.slice(0, MAX_PAIRS).map((pair) => (
          <li key={pair.join()}>
            {pair.map((line) => row(line))}
            <Button kind="suspect-action" onTap={() => onChange(withoutLines(notes, pair))}>
              {t("[answers] Remove both")}
            </Button>
          </li>
        ))}
      </ol>
    </>
  );
}
