/** A puzzle's hint, and its solution step by step. Each takes the sheet's place while it is open. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../locales";
import { focusOn, isUsingKeys, restoreFocus } from "../../../ui/access/focus";
import { Button } from "../../../ui/controls";
import { Cited, StepBoard } from "../explanation/StepBoard";
import {
  BackAndNext,
  Keep,
  type Showing,
  StepText,
  type useDeduction,
  useSolution,
} from "../explanation/stepping";
import type { SheetState } from "../sheet/draft";
import { notesOf } from "./series";

interface Props {
  sheet: SheetState;
  onClose(): void;
}

export function PuzzleHint({
  hint,
  sheet,
  onClose,
}: Props & { hint: ReturnType<typeof useDeduction> }) {
  const done = () => {
    hint.goOn();
    onClose();
  };
  return (
    <Layout showing={hint} title={t("Hint.")} sheet={sheet} onClose={onClose}>
      <Keep showing={hint} sheet={sheet} isMain onDone={done} />
      <Button dim={!hint.step} onTap={hint.goOn}>
        {t("Next step")}
      </Button>
    </Layout>
  );
}

export function PuzzleSolution({
  at,
  onTurn,
  ...props
}: Props & { at: number; onTurn(at: number): void }) {
  const solution = useSolution(at, notesOf(props.sheet));
  return (
    <Layout showing={solution} title={solution.title} {...props}>
      <BackAndNext solution={solution} onTurn={onTurn} />
      <Keep showing={solution} sheet={props.sheet} onDone={props.onClose} />
    </Layout>
  );
}

interface LayoutProps extends Props {
  showing: Showing;
  title: string;
  /** The buttons. */
  children: ComponentChildren;
}

function Layout({ showing, title, sheet, onClose, children }: LayoutProps) {
  // The button that opened it has gone with the sheet.
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    focusOn(isUsingKeys() ? words.current : null);
    return () => void setTimeout(() => restoreFocus(".status-text"));
  }, []);
  return (
    <main class="workbench puzzle stepping">
      <div class="workbench-board">
        <StepBoard answers={sheet.answers} known={showing.known} step={showing.step} />
      </div>
      <section class="panel">
        <div class="step-words">
          <Button kind="close" label={t("Close")} onTap={onClose}>
            ×
          </Button>
          <p class="status-text" role="status" ref={words}>
            <strong>{title}</strong> <StepText showing={showing} />
          </p>
          <Cited step={showing.step} all={sheet.answers} />
        </div>
        <div class="actions">{children}</div>
      </section>
    </main>
  );
}
