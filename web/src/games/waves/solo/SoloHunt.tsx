import type { ComponentChildren } from "preact";
import { useAsking } from "../../../transport/hooks";
import { Copyable, DialogButton } from "../../../ui/controls";
import { useExplanation, useScopedState, useWide } from "../../../ui/hooks";
import { removeStored, useStored } from "../../../ui/storage";
import { LatestMove, StageLayout, StatusLine } from "../../../ui/table/StageLayout";
import { counted } from "../../../ui/words";
import { AnswerButton, AnswerPanel, Answers, Ask } from "../board/Answers";
import { OpenMine } from "../board/Board";
import { isMine, type Mine } from "../mine/geometry";
import { type Answer, QUESTIONS } from "../mine/tracer";
import { describeAnswer } from "../narration";
import { ifWrongWith, tries } from "../referee/wording";
import { useDraft, useSheet } from "../sheet/draft";
import { Sheet } from "../sheet/Sheet";
import { draftNotice, SheetButtons, SubmitMine } from "../sheet/SheetTools";

const TRIES = 2;

/** How far a lone hunter has got, under rule 12. */
export interface Progress {
  answers: Answer[];
  wrong: Mine[];
  /** The true mine is here only once the hunt is over. */
  end: { isSolved: boolean; mine: Mine; draft: Mine } | null;
}

export const NO_PROGRESS: Progress = { answers: [], wrong: [], end: null };

export function isValidProgress({ answers, wrong, end }: Progress): boolean {
  const isAnswer = ({ question, exit, colour }: Answer) =>
    QUESTIONS.includes(question) &&
    (exit === null || QUESTIONS.includes(exit)) &&
    typeof colour === "string";
  return (
    answers.every(isAnswer) &&
    wrong.every(isMine) &&
    (end === null ? wrong.length < TRIES : isMine(end.mine) && isMine(end.draft))
  );
}

/** Returns the result in words. It has only counts, so sharing it does not spoil the mine. */
function resultOf({ answers, wrong, end }: Progress, par: number | null): string {
  const asked = counted(answers.length, "question");
  if (end?.isSolved) {
    const against = par === null ? "" : ` (${againstPar(answers.length, par)})`;
    return `Solved in ${asked}${against}, on the ${wrong.length ? "second" : "first"} try.`;
  }
  const how = wrong.length < TRIES ? "Gave up" : "Out of tries";
  return `${how} after ${asked}${par === null ? "" : ` (par ${par})`}.`;
}

function againstPar(questions: number, par: number): string {
  if (questions === par) return `level with par ${par}`;
  return `${Math.abs(questions - par)} ${questions < par ? "under" : "over"} par ${par}`;
}

/** Answers for the hidden mine: the server, or the page itself. Its errors are fit to show. */
export interface MineHolder {
  answer(question: string): Promise<Answer>;
  accepts(solution: Mine): Promise<boolean>;
  reveal(): Promise<Mine>;
}

interface Props {
  /** The storage key of the progress. */
  id: string;
  pieces: string[];
  holder: MineHolder;
  headline: string;
  /** Null while it is unknown, and absent if there is none. */
  par?: number | null;
  /** Returns the text to share, given the result in words. */
  shared(result: string): string;
  /** A link to offer once the hunt is over. */
  next: ComponentChildren;
}

/** One player's hunt for the daily mine, or for a friend's challenge. */
export function SoloHunt({ id, pieces, holder, headline, par, shared, next }: Props) {
  const [progress, keep, isDamaged] = useStored(id, NO_PROGRESS, isValidProgress);
  const { answers, wrong, end } = progress;
  const draft = useDraft(`${id}.draft`);
  const isWide = useWide();
  const version = answers.length + wrong.length + Number(Boolean(end));
  const sheet = useSheet(pieces, draft, answers, Boolean(end));
  const { selected, select, master, hasDraft } = sheet;
  const [wasWrong, setWrong] = useScopedState<boolean>(answers.length);
  const [explanation, explain] = useExplanation(version);
  const [inTurn] = useAsking();
  const attempt = (work: () => Promise<void>) =>
    inTurn(() => work().catch((refusal: Error) => explain(refusal.message)));

  const ask = (question: string) =>
    attempt(async () =>
      keep({ ...progress, answers: [...answers, await holder.answer(question)] }),
    );
  const finish = async (final: Progress, isSolved: boolean) => {
    keep({ ...final, end: { isSolved, mine: await holder.reveal(), draft: draft.mine } });
    removeStored(`${id}.draft`);
  };
  const giveUp = { yes: "Show the mine", onYes: () => attempt(() => finish(progress, false)) };
  const solve = () =>
    attempt(async () => {
      if (await holder.accepts(draft.mine)) return finish(progress, true);
      const missed = { ...progress, wrong: [...wrong, draft.mine] };
      if (missed.wrong.length === TRIES) return finish(missed, false);
      keep(missed);
      sheet.choose(null);
      setWrong(true);
    });

  const list = {
    answers,
    selected,
    onSelect: select,
    draft: hasDraft && !end ? master : undefined,
  };
  const latest = answers.at(-1);
  const left = TRIES - wrong.length;
  const result = resultOf(progress, par ?? null);
  const hasDashes = end && !end.isSolved && Object.keys(end.draft).length > 0;
  const advice = () => {
    if (isDamaged)
      return (
        <span class="warning">
          The hunt that this browser kept is damaged, so it starts afresh.
        </span>
      );
    if (wasWrong)
      return <span class="warning">That solution was wrong. You have {tries(left)} left.</span>;
    if (sheet.hasPencil) return "The pencil is on: tap cells to cross them out.";
    if (!answers.length) return "Tap a label to send in a wave, or a cell to ask about it.";
    if (!sheet.missing && !sheet.misfits)
      return "Your draft fits every answer. Solve, or ask more to be sure.";
    return "Pick a label or a cell. Drag gems onto the grid to fit the answers.";
  };

  return (
    <StageLayout
      pause={end && "over"}
      isDeciding={!end}
      version={version}
      chips={
        <ul class="chips" aria-label="Your hunt">
          <li class="chip">{counted(answers.length, "question")}</li>
          {par !== undefined && (
            <li class="chip par">{par === null ? "Par to come" : `Par ${par}`}</li>
          )}
          {!end && <li class="chip">{tries(left)} left</li>}
        </ul>
      }
      status={
        <StatusLine alert={explanation} isQuiet={Boolean(end)}>
          {!end && (
            <LatestMove
              text={latest ? describeAnswer(latest) : `Find the ${pieces.length} hidden gems.`}
            />
          )}
        </StatusLine>
      }
      headline={end ? (end.isSolved ? "You found it!" : "Not this time.") : headline}
      detail={
        end
          ? `${result} ${hasDashes ? "Dashes show what you misplaced." : "Tap any label to see its wave."}`
          : draftNotice(sheet) || advice()
      }
      actions={
        end ? (
          <>
            {next}
            <DialogButton primary label="Share the result" title="Your result">
              <p class="note">It gives away no label, cell or colour.</p>
              <Copyable label="Result" text={shared(result)} rows={5} />
            </DialogButton>
          </>
        ) : (
          <>
            <Ask question={selected} answers={answers} onAsk={ask} explain={explain} />
            <SubmitMine
              sheet={sheet}
              ifWrong={ifWrongWith(left)}
              tried={wrong}
              explain={explain}
              onYes={solve}
            />
          </>
        )
      }
      aside={isWide && <AnswerPanel {...list} />}
    >
      <div class="mines">
        {end ? (
          <OpenMine label="The mine" {...list} mine={end.mine} draft={end.draft} isReplaying />
        ) : (
          <Sheet sheet={sheet} isLit />
        )}
      </div>
      <div class="sheet-tools">
        {!end && (
          <>
            <SheetButtons sheet={sheet} offersPencil explain={explain} />
            <DialogButton kind="button small" label="Give up" title="Give up?" confirm={giveUp}>
              <p>You see the mine, and this hunt is over.</p>
            </DialogButton>
          </>
        )}
        {!isWide && <AnswerButton {...list} />}
      </div>
      {!isWide && <Answers {...list} />}
    </StageLayout>
  );
}
