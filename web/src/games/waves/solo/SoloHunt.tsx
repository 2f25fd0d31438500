import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t, unmarked } from "../../../locales";
import { DialogButton } from "../../../ui/controls";
import { ShareButton } from "../../../ui/controls/ShareButton";
import { useExplanation, useIsRecent, useScopedState, useWide } from "../../../ui/hooks";
import { removeStored, useStored } from "../../../ui/storage";
import { LatestMove, StageLayout, StatusLine } from "../../../ui/table/StageLayout";

import { AnswerButton, AnswerPanel, Answers, Ask } from "../board/Answers";
import { OpenMine } from "../board/OpenMine";
import { describeAnswer } from "../narration";

import { isTemporary, useReply, Waiting } from "../reply";
import { useDraft, useSheet } from "../sheet/draft";
import { Sheet } from "../sheet/Sheet";
import {
  draftNotice,
  huntAdvice,
  PENCIL_IS_ON,
  SheetButtons,
  SubmitMine,
} from "../sheet/SheetTools";
import {
  DASHES_SHOW,
  ifWrongWith,
  mineName,
  questionCount,
  TAP_ANY_LABEL,
  triesLeftLabel,
} from "../words";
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
  if (step.type === "question")
    return t("Waiting for the answer about {question, label}…", { question: step.question });
  return step.type === "solution"
    ? t("Waiting for the verdict on your solution…")
    : t("Waiting for the mine…");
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
  /** The links to offer once the hunt is over. */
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
  const sayBusy = () =>
    explain(t("Your last move has no reply yet. Your sheet is kept meanwhile."));
  const send = (step: Step) => {
    setRefusal(null);
    if (pending) return sayBusy();
    onStep?.(progress, step);
    keep({ ...progress, pending: step });
  };
  const giveUp = {
    yes: t("Show the mine"),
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
          {t("The hunt that this browser kept is damaged, so it starts afresh.")}
        </span>
      );
    if (wasWrong)
      return (
        <span class="warning">
          {t(
            "That solution was wrong. You have {count, plural, one {# try} other {# tries}} left.",
            { count: left },
          )}
        </span>
      );
    if (sheet.hasPencil) return PENCIL_IS_ON;
    if (news) return news;
    if (!answers.length) return t("Tap a label to send in a wave, or a cell to ask about it.");
    return huntAdvice(sheet);
  };

  return (
    <StageLayout
      pause={end && "over"}
      isDeciding={!end}
      version={version}
      chips={
        <ul class="chips" aria-label={t("Your hunt")}>
          <li class="chip">{questionCount(answers.length)}</li>
          {par !== undefined && (
            <li class="chip par">
              {par === null
                ? t("[the expert's score is not known yet] Par to come")
                : t("[the expert's score] Par {par, number}", { par })}
            </li>
          )}
          {!end && <li class="chip">{triesLeftLabel(left)}</li>}
        </ul>
      }
      status={
        <StatusLine alert={explanation} isQuiet={Boolean(end)}>
          {!end && (
            <LatestMove
              text={
                latest
                  ? describeAnswer(latest)
                  : t("Find the {count, plural, one {# hidden gem} other {# hidden gems}}.", {
                      count: pieces.length,
                    })
              }
            />
          )}
        </StatusLine>
      }
      headline={
        end
          ? end.isSolved
            ? t("[“it” is the mine] You found it!")
            : t("Not this time.")
          : headline
      }
      detail={
        end
          ? `${result} ${news || (hasDashes ? "" : TAP_ANY_LABEL)} ${hasDashes ? DASHES_SHOW : ""}`
          : advice()
      }
      actions={
        end ? (
          <>
            <ShareButton text={unmarked(shared(result))} />
            {next}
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
          <OpenMine
            label={mineName(null)}
            {...list}
            mine={end.mine}
            draft={end.draft}
            isReplaying
          />
        ) : (
          <Sheet sheet={sheet} isHunt isLit />
        )}
      </div>
      <div class="sheet-tools">
        {!end && (
          <>
            <SheetButtons sheet={sheet} offersPencil explain={explain} />
            <DialogButton
              kind="button small"
              label={t("Give up")}
              title={t("Give up?")}
              confirm={giveUp}
            >
              <p>{t("You see the mine, and this hunt is over.")}</p>
            </DialogButton>
          </>
        )}
        {!isWide && <AnswerButton {...list} />}
      </div>
      {!isWide && <Answers {...list} />}
    </StageLayout>
  );
}
