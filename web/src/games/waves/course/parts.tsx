/** What the course's screens share. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Pill } from "../../../ui/colours";
import { StageLayout } from "../../../ui/table/StageLayout";
import { colourName } from "../../../ui/words";
import { endsOf } from "../board/Answers";
import { rimOf } from "../board/drawing";
import { OpenMine } from "../board/OpenMine";
import type { Mine } from "../mine/geometry";
import { type Answer, answerTo } from "../mine/tracer";
import { Example } from "../Rules";
import { answersOf } from "./checking";
import type { Idea } from "./ideas";
import { PUZZLES, useSolved } from "./progress";

export function IdeaPicture({ example }: Idea) {
  return (
    <svg class="idea-picture" viewBox={Object.values(rimOf()).join(" ")} aria-hidden="true">
      <Example {...example} />
    </svg>
  );
}

export function useProgress(): number {
  return useSolved()[0].length / PUZZLES.length;
}

interface ChipsProps {
  answers: Answer[];
  /** If given, each answer is ticked or crossed. */
  fits?(answer: Answer): boolean;
  selected: string | null;
  onSelect(question: string): void;
}

/** A puzzle has few answers, so they are all in view, in a row or two. */
export function AnswerChips({ answers, fits, selected, onSelect }: ChipsProps) {
  return (
    <ol class={classes("answer-chips", { many: answers.length > 4 })} aria-label={t("Answers")}>
      {answers.map((answer) => (
        <li key={answer.question}>
          <button
            type="button"
            aria-pressed={answer === answerTo(selected, answers)}
            onClick={() => onSelect(answer.question)}
          >
            <b>{endsOf(answer)}</b> <Pill colour={answer.colour} />
            <span class="colour-name">{colourName(answer.colour)}</span>{" "}
            <span class={classes("fit", { fits: fits?.(answer) })}>
              {fits && (fits(answer) ? "✓" : "×")}
              {fits && (
                <span class="spoken">
                  {" "}
                  {fits(answer)
                    ? t("[an answer agrees with the draft] fits")
                    : t("[an answer disagrees with the draft] does not fit")}
                </span>
              )}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

interface ReplayProps {
  label: string;
  mine: Mine;
  waves: string[];
  isSolved?: boolean;
  headline: string;
  detail: string;
  aside?: ComponentChildren;
  /** Its buttons. */
  children: ComponentChildren;
}

/** A screen that plays some waves through an open mine. */
export function Replay({ label, mine, waves, isSolved, children, ...words }: ReplayProps) {
  const [selected, onSelect] = useState<string | null>(null);
  const shown = { answers: answersOf(mine, waves), selected, onSelect };
  return (
    <StageLayout
      {...words}
      isDeciding
      pause={isSolved ? "over" : null}
      progress={useProgress()}
      status={<AnswerChips {...shown} fits={isSolved ? () => true : undefined} />}
      actions={children}
    >
      <div class={classes("mines", { solved: isSolved })}>
        <OpenMine {...shown} label={label} mine={mine} isReplaying />
      </div>
    </StageLayout>
  );
}
