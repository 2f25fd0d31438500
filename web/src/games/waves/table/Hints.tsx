import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import { transport } from "../../../transport";
import { heldAt } from "../../../transport/seats";
import { focusOn, isUsingKeys } from "../../../ui/access/focus";
import { Button, Dialog } from "../../../ui/controls";
import { Board } from "../board/Board";
import { Gems, outlineOf } from "../board/drawing";
import { Cited, StepBoard } from "../explanation/StepBoard";
import { Keep, StepText, useDeduction } from "../explanation/stepping";
import type { Mine } from "../mine/geometry";
import { isWave } from "../mine/tracer";
import { useReply, Waiting } from "../reply";
import type { SheetState } from "../sheet/draft";
import type { WavesTable } from "../types.gen";

const STEPS = [
  {
    step: "conflict",
    title: t("[a kind of hint, after a colon] a conflict"),
    work: t("Checking your draft…"),
  },
  { step: "deduction", title: t("[a kind of hint, after a colon] a deduction") },
  {
    step: "question",
    title: t("[a kind of hint, after a colon] a good question"),
    work: t("Weighing the questions…"),
  },
  {
    step: "piece",
    title: t("[a kind of hint, after a colon] a certain gem"),
    work: t("[a gem whose place is certain] Looking for one…"),
  },
] as const;

interface Props {
  table: WavesTable;
  sheet: SheetState;
}

/** The Hint button. Each step has to be asked for. */
export function Hints(props: Props) {
  const [at, setAt] = useState<number | null>(null);
  const close = () => setAt(null);
  const [now, next] = [STEPS[at ?? 0] ?? STEPS[0], STEPS[(at ?? 0) + 1]];
  return (
    <>
      <Button onTap={() => setAt(0)}>{t("Hint")}</Button>
      {at !== null && (
        <Dialog
          title={t("Hint {number, number} of {count, number}: {kind}", {
            number: at + 1,
            count: STEPS.length,
            kind: now.title,
          })}
          onClose={close}
        >
          <div class="hint" data-step={now.step}>
            {now.step === "deduction" ? (
              <Deduction {...props} onClose={close} />
            ) : (
              <Advice {...props} {...now} onClose={close} />
            )}
            <Button onTap={() => setAt(next ? at + 1 : 0)}>
              {next ? t("Next hint: {kind}", { kind: next.title }) : t("Back to the first hint")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function asHunter({ id, seat }: WavesTable) {
  return { token: heldAt(id)?.token, seat };
}

/** It takes the focus when `scope` changes, so that a second Enter asks for no further hint. */
function Words({ scope, children }: { scope: unknown; children: ComponentChildren }) {
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => focusOn(isUsingKeys() && scope ? words.current : null), [scope]);
  return (
    <p aria-live="polite" ref={words}>
      {children}
    </p>
  );
}

interface StepProps extends Props {
  onClose(): void;
}

function Deduction({ table, sheet, onClose }: StepProps) {
  const showing = useDeduction(table.key("deductions"), sheet, true, (claims) =>
    transport.call("waves_deduction", { table_id: table.id, ...claims }, asHunter(table)),
  );
  const { step, known, goOn } = showing;
  const done = () => {
    goOn();
    onClose();
  };
  return (
    <>
      <div class="hint-words">
        <Words scope="deduction">
          <StepText showing={showing} />
        </Words>
        <Cited step={step} />
      </div>
      <div class="hint-picture">
        <StepBoard answers={sheet.answers} known={known} step={step} />
      </div>
      <div class="actions">
        <Keep showing={showing} sheet={sheet} isMain onDone={done} />
        <Button dim={!step} onTap={goOn}>
          {t("Next step")}
        </Button>
      </div>
    </>
  );
}

type AdviceProps = StepProps & Extract<(typeof STEPS)[number], { work: string }>;

function Advice({ table, sheet, step, work, onClose }: AdviceProps) {
  const { answers, draft } = sheet;
  const body = { step, draft: draft.mine };
  const reply = useReply(JSON.stringify([body, answers.length]), () =>
    transport.call("waves_hint", { table_id: table.id, ...body }, asHunter(table)),
  );
  const hint = reply.value;
  const gems = (hint?.gems ?? {}) as Mine;
  const others = Object.entries(draft.mine).filter(([piece]) => !(piece in gems));
  const question = hint?.question ?? null;
  const hasAdvice = question !== null || Object.keys(gems).length > 0;

  const use = () => {
    onClose();
    sheet.choose(null);
    if (question) sheet.select(question);
    if (step === "piece") draft.change({ mine: { ...draft.mine, ...gems } });
  };
  const offer = {
    conflict: question ? t("Show that answer") : t("Back to my sheet"),
    question: isWave(question ?? "")
      ? t("Pick wave {entry, label}", { entry: question })
      : t("Pick cell {cell, label}", { cell: question }),
    piece: t("Put it on my sheet"),
  }[step];
  return (
    <>
      <div class="hint-words">
        <Words scope={step !== "conflict" && step}>
          {hint ? hint.text : <Waiting reply={reply}>{work}</Waiting>}
        </Words>
      </div>
      <div class="hint-picture" inert>
        <Board label={t("The hint")} answers={answers} selected={question} onLabel={() => {}}>
          <g opacity={Object.keys(gems).length ? 0.3 : 1}>
            <Gems mine={Object.fromEntries(others)} />
          </g>
          <Gems mine={gems} />
          {Object.entries(gems).map(([piece, corners]) => (
            <polygon key={piece} class="hinted" points={outlineOf(corners)} />
          ))}
        </Board>
      </div>
      <Button primary={hasAdvice} onTap={hasAdvice ? use : onClose}>
        {hasAdvice ? offer : t("Back to my sheet")}
      </Button>
    </>
  );
}
