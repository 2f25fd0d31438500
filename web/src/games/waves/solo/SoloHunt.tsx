import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DialogButton } from "../../../ui/controls";
import { ShareButton } from "../../../ui/controls/ShareButton";
import { useExplanation, useIsRecent, useScopedState, useWide } from "../../../ui/hooks";
import { removeStored, useStored } from "../../../ui/storage";
import { LatestMove, StageLayout, StatusLine } from "../../../ui/table/StageLayout";
import { counted } from "../../../ui/words";
import { AnswerButton, AnswerPanel, Answers, Ask } from "../board/Answers";
import { OpenMine } from "../board/OpenMine";
import { describeAnswer } from "../narration";
import { ifWrongWith, tries } from "../referee/wording";
import { isTemporary, useReply, Waiting } from "../reply";
import { useDraft, useSheet } from "../sheet/draft";
import { Sheet } from "../sheet/Sheet";
import { draftNotice, SheetButtons, SubmitMine } from "../sheet/SheetTools";
import {
  afterStep,
  isValidProgress,
  type MineHolder,
  NO_PROGRESS,
  type Progress,
  resultOf,
  type Step,
  TRIES,
} from "./progress";

/** A reply that comes sooner than this needs no word about waiting, in milliseconds. */
const PROMPT_REPLY = 400;

function waitingFor(step: Step): string {
  if (step.type === "question") return `Waiting for the answer about ${step.question}…`;
  return step.type === "solution"
    ? "Waiting for the verdict on your solution…"
    : "Waiting for the mine…";
}

interface Props {
  /** The storage key of the progress. */
  id: string;
  pieces: string[];
  holder: MineHolder;
  headline: string;
  /** Said in place of the usual advice. */
  news?: string;
  /** Null while it is unknown, and absent if there is none. */
  par?: number | null;
  /** Called as the hunter makes a step, with the progress before it. */
  onStep?(before: Progress, step: Step): void;
  /** Returns the text to share, given the result in words. */
  shared(result: string): string;
  /** A link to offer once the hunt is over. */
  next: ComponentChildren;
}

/** One player's hunt for the daily mine, or for a friend's challenge. */
export function SoloHunt(props: Props) {
  const { id, pieces, holder, headline, news, par, onStep, shared, next } = props;
  const [progress, keep, isDamaged] = useStored(id, NO_PROGRESS, isValidProgress);
  const { answers, wrong, end, pending } = progress;
  const draft = useDraft(`${id}.draft`);
  const isWide = useWide();
  const version = answers.length + wrong.length + Number(Boolean(end));
  const sheet = useSheet(pieces, draft, answers, Boolean(end));
  const { selected, master, hasDraft } = sheet;
  const [wasWrong, setWrong] = useScopedState<boolean>(answers.length);
  const [explanation, explain] = useExplanation(version);
  const [refusal, setRefusal] = useScopedState<string>(version);

  const request = pending ? JSON.stringify([version, pending]) : null;
  const reply = useReply(request, () => afterStep(progress, pending as Step, holder));
  const isWaiting = !useIsRecent(request, PROMPT_REPLY) && pending;
  useLayoutEffect(() => {
    if (reply.value) {
      keep(reply.value);
      if (reply.value.end) removeStored(`${id}.draft`);
      setWrong(reply.value.wrong.length > wrong.length);
    } else if (reply.refusal && !isTemporary(reply.refusal)) {
      keep({ answers, wrong, end });
      setRefusal(reply.refusal.message);
    }
  }, [reply.value, reply.refusal]);
  const sayBusy = () => explain("Your last move has no reply yet. Your sheet is kept meanwhile.");
  const send = (step: Step) => {
    setRefusal(null);
    if (pending) return sayBusy();
    onStep?.(progress, step);
    keep({ ...progress, pending: step });
  };
  const giveUp = {
    yes: "Show the mine",
    onYes: () => send({ type: "give up", draft: draft.mine }),
  };

  const list = {
    answers,
    selected,
    onSelect: sheet.pick,
    draft: hasDraft && !end ? master : undefined,
  };
  const latest = answers.at(-1);
  const left = TRIES - wrong.length;
  const result = resultOf(progress, par ?? null);
  const hasDashes = end && !end.isSolved && Object.keys(end.draft).length > 0;
  const advice = () => {
    if (isWaiting)
      return (
        <Waiting reply={reply} isQuick>
          {waitingFor(pending)}
        </Waiting>
      );
    if (refusal) return <span class="warning">{refusal}</span>;
    const notice = draftNotice(sheet);
    if (notice) return notice;
    if (isDamaged)
      return (
        <span class="warning">
          The hunt that this browser kept is damaged, so it starts afresh.
        </span>
      );
    if (wasWrong)
      return <span class="warning">That solution was wrong. You have {tries(left)} left.</span>;
    if (sheet.hasPencil) return "The pencil is on: tap cells to cross them out.";
    if (news) return news;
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
          ? `${result} ${news || (hasDashes ? "" : "Tap any label to see its wave.")} ${hasDashes ? "Dashes show what you misplaced." : ""}`
          : advice()
      }
      actions={
        end ? (
          <>
            {next}
            <ShareButton text={shared(result)} />
          </>
        ) : (
          <>
            <Ask
              question={selected}
              answers={answers}
              isDue={!isWaiting}
              onPress={() => sheet.choose(null)}
              onAsk={(question) => send({ type: "question", question })}
              explain={explain}
            />
            <SubmitMine
              sheet={sheet}
              ifWrong={ifWrongWith(left)}
              tried={wrong}
              explain={explain}
              refuse={pending && sayBusy}
              onYes={() => send({ type: "solution", draft: draft.mine })}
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
          <Sheet sheet={sheet} isHunt isLit />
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
