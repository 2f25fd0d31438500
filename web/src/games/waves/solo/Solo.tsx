import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAsking } from "../../../app/asking";
import { Button } from "../../../ui/Button";
import { Copyable } from "../../../ui/Copyable";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Frame, Latest, Ticker } from "../../../ui/Frame";
import { useChoice, useExplanation, useWide } from "../../../ui/hooks";
import { forgetAll, useKept } from "../../../ui/kept";
import { counted } from "../../../ui/words";
import { AnswerButton, AnswerPanel } from "../AnswerList";
import { Answers } from "../Answers";
import { Ask } from "../Ask";
import { useDraft } from "../draft";
import type { Mine } from "../geometry";
import { HandIn } from "../HandIn";
import { told } from "../narration";
import { OpenMine } from "../OpenMine";
import { stakesWith, tries } from "../referee/telling";
import { type Chosen, Sheet } from "../Sheet";
import { Pencil, remarkOn, Undo } from "../SheetTools";
import { type Answer, QuizMaster } from "../tracer";
import { isSoundProgress, type Progress, resultOf, TRIES, UNBEGUN } from "./progress";

/** Whoever holds the mine. A rejection's message is fit to show. */
export interface Keeper {
  answer(question: string): Promise<Answer>;
  accepts(solution: Mine): Promise<boolean>;
  reveal(): Promise<Mine>;
}

interface Props {
  /** Where the progress is kept. */
  id: string;
  pieces: string[];
  keeper: Keeper;
  headline: string;
  /** Null while it is unknown, and absent if there is none. */
  par?: number | null;
  /** The text to share, given the result in words. */
  shared(result: string): string;
  /** Where to go after the hunt. */
  next: ComponentChildren;
}

/** One hunter, with the usual sheet, against a daily mine or a friend's. */
export function Solo({ id, pieces, keeper, headline, par, shared, next }: Props) {
  const [progress, keep, isDamaged] = useKept(id, UNBEGUN, isSoundProgress);
  const { answers, wrong, end } = progress;
  const draft = useDraft(`${id}.draft`);
  const isWide = useWide();
  const version = answers.length + wrong.length + Number(Boolean(end));
  const [selected, select] = useChoice<string>(Boolean(end));
  const [chosen, choose] = useState<Chosen | null>(null);
  const [hasPencil, setPencil] = useState(false);
  const [dialog, setDialog] = useState<"give up" | "share" | null>(null);
  const [wasWrong, setWrong] = useChoice<boolean>(answers.length);
  const [explanation, explain] = useExplanation(version);
  const [inTurn] = useAsking();
  const attempt = (work: () => Promise<void>) =>
    inTurn(() => work().catch((refusal: Error) => explain(refusal.message)));

  const ask = (question: string) =>
    attempt(async () =>
      keep({ ...progress, answers: [...answers, await keeper.answer(question)] }),
    );
  const finish = async (so: Progress, isSolved: boolean) => {
    keep({ ...so, end: { isSolved, mine: await keeper.reveal(), draft: draft.mine } });
    forgetAll(`${id}.draft`);
  };
  const solve = () =>
    attempt(async () => {
      if (await keeper.accepts(draft.mine)) return finish(progress, true);
      const missed = { ...progress, wrong: [...wrong, draft.mine] };
      if (missed.wrong.length === TRIES) return finish(missed, false);
      keep(missed);
      choose(null);
      setWrong(true);
    });

  const master = new QuizMaster(draft.mine);
  const placed = Object.keys(draft.mine).length;
  const misfits = answers.filter((answer) => !master.fits(answer)).length;
  const list = { answers, selected, onSelect: select, draft: placed && !end ? master : undefined };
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
    if (hasPencil) return "The pencil is on: tap cells to cross them out.";
    if (!answers.length) return "Tap a label to send in a wave, or a cell to ask about it.";
    if (placed === pieces.length && !misfits)
      return "Your draft fits every answer. Solve, or ask more to be sure.";
    return "Pick a label or a cell. Drag gems onto the grid to fit the answers.";
  };

  return (
    <Frame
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
      ticker={
        <Ticker alert={explanation} isQuiet={Boolean(end)}>
          {!end && (
            <Latest text={latest ? told(latest) : `Find the ${pieces.length} hidden gems.`} />
          )}
        </Ticker>
      }
      headline={end ? (end.isSolved ? "You found it!" : "Not this time.") : headline}
      detail={
        end
          ? `${result} ${hasDashes ? "Dashes show what you misplaced." : "Tap any label to see its wave."}`
          : remarkOn(draft, chosen) || advice()
      }
      actions={
        end ? (
          <>
            {next}
            <Button primary onTap={() => setDialog("share")}>
              Share the result
            </Button>
          </>
        ) : (
          <>
            <Ask question={selected} answers={answers} onAsk={ask} explain={explain} />
            <HandIn
              mine={draft.mine}
              pieces={pieces}
              stakes={stakesWith(left)}
              tried={wrong}
              misfits={misfits}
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
          <Sheet
            {...list}
            pieces={pieces}
            draft={draft}
            chosen={chosen}
            onChoose={choose}
            isLit
            hasPencil={hasPencil}
          />
        )}
      </div>
      <div class="sheet-tools">
        {!end && (
          <>
            <Pencil isOn={hasPencil} onSwitch={setPencil} onChoose={choose} />
            <Undo draft={draft} onChoose={choose} explain={explain} />
            <Button kind="button small" onTap={() => setDialog("give up")}>
              Give up
            </Button>
          </>
        )}
        {!isWide && <AnswerButton {...list} />}
      </div>
      {!isWide && <Answers {...list} />}
      {dialog === "give up" && (
        <Confirm
          title="Give up?"
          yes="Show the mine"
          onYes={() => attempt(() => finish(progress, false))}
          onClose={() => setDialog(null)}
        >
          <p>You see the mine, and this hunt is over.</p>
        </Confirm>
      )}
      {dialog === "share" && (
        <Dialog title="Your result" onClose={() => setDialog(null)}>
          <p class="note">It gives away no label, cell or colour.</p>
          <Copyable label="Result" text={shared(result)} rows={5} />
        </Dialog>
      )}
    </Frame>
  );
}
