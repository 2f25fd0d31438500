/** A sheet's buttons and notices, and the layouts that put them around it. */

import type { ComponentChildren, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { ErrorMessage } from "../../../app/Page";
import { t } from "../../../locales";
import { Button, Confirm } from "../../../ui/controls";
import { useExplanation } from "../../../ui/hooks";
import { LatestMove, StageLayout, StatusLine } from "../../../ui/table/StageLayout";

import { Thumbnail } from "../board/drawing";
import { faultsIn, isSameMine, type Mine, randomMine } from "../mine/geometry";
import { gemKey } from "../words";
import { type EditableDraft, type SheetState, useSheet } from "./draft";
import { Sheet } from "./Sheet";

interface Props {
  sheet: SheetState;
  offersPencil?: boolean;
  explain?(text: string): void;
}

/** The Pencil and Undo buttons. Each first lets go of the chosen gem. */
export function SheetButtons({ sheet, offersPencil, explain }: Props) {
  const { draft, choose, hasPencil, setPencil } = sheet;
  const switchPencil = () => {
    choose(null);
    setPencil(!hasPencil);
  };
  const undo = () => {
    choose(null);
    if (draft.undo) draft.undo();
    else explain?.(t("There is nothing to undo."));
  };
  return (
    <>
      {offersPencil && (
        <Button kind="button small" pressed={hasPencil} onTap={switchPencil}>
          {t("[a tool that crosses cells out; short] Pencil")}
        </Button>
      )}
      <Button kind="button small repeatable" dim={!draft.undo} onTap={undo}>
        {t("Undo")}
      </Button>
    </>
  );
}

export function placeRandomly({ pieces, draft, choose }: SheetState): void {
  choose(null);
  draft.change({ mine: randomMine(pieces) });
}

/** Returns the most urgent message about the draft, if there is one. */
export function draftNotice({ draft, chosen }: SheetState): ComponentChildren {
  const fault = faultsIn(draft.mine)[0];
  if (fault) return <span class="warning">{fault.text}</span>;
  if (draft.isDamaged)
    return <span class="warning">{t("This browser's copy of the sheet was damaged.")}</span>;
  return chosen?.isInHand && placingAdvice(chosen.piece);
}

export function placingAdvice(piece: string): string {
  return t("Tap the grid to put the {gem, gem} there, or drag it.", { gem: gemKey(piece) });
}

export const PENCIL_IS_ON = t("The pencil is on: tap cells to cross them out.");

/** Says what to do next, once a hunt has answers. */
export function huntAdvice({ missing, misfits }: SheetState): string {
  return missing || misfits
    ? t("Pick a label or a cell. Drag gems onto the grid to fit the answers.")
    : t("Your draft fits every answer. Solve, or ask more to be sure.");
}

/** A sheet with its buttons, for the Solver and puzzle pages. Its children are more buttons. */
export function Workbench({ sheet, offersPencil, children }: RenderableProps<Props>) {
  const damage = t("This browser's copy of the sheet was damaged. This is what could be read.");
  return (
    <div class="workbench-board">
      <ErrorMessage message={sheet.draft.isDamaged ? damage : null} />
      <Sheet sheet={sheet} />
      {/* Any button first lets go of the chosen gem. */}
      <div class="sheet-tools" onClickCapture={() => sheet.choose(null)}>
        <SheetButtons sheet={sheet} offersPencil={offersPencil} />
        {children}
      </div>
    </div>
  );
}

interface EditorProps {
  pieces: string[];
  draft: EditableDraft;
  /** When entering a solution, there are no trial waves and no random mine. */
  isSolution?: boolean;
  headline: string;
  /** Shown above the board. */
  chips?: ComponentChildren;
  actions(explain: (text: string) => void, sheet: SheetState): ComponentChildren;
}

/** A sheet with no answers on it, for entering a mine or a solution. */
export function MineEditor({ pieces, draft, isSolution, headline, chips, actions }: EditorProps) {
  const sheet = useSheet(pieces, draft, []);
  const [explanation, explain] = useExplanation(0);
  const placed = Object.keys(draft.mine).length;
  const advice = sheet.missing
    ? t("Drag each gem onto the grid, or tap it and then a place.")
    : isSolution
      ? t("[“it” is a solution] Check it against your sheet. Nothing here tells whether it fits.")
      : t("Tap a label to try a wave.");
  return (
    <StageLayout
      isDeciding
      chips={chips}
      status={
        <StatusLine alert={explanation}>
          <LatestMove
            text={t("{placed, number} of {count, plural, one {# gem} other {# gems}} placed.", {
              placed,
              count: pieces.length,
            })}
          />
        </StatusLine>
      }
      headline={headline}
      detail={draftNotice(sheet) || advice}
      actions={actions(explain, sheet)}
    >
      <div class="mines">
        <Sheet sheet={isSolution ? { ...sheet, selected: null } : sheet} />
      </div>
      <div class="sheet-tools">
        {!isSolution && (
          <Button kind="button small" onTap={() => placeRandomly(sheet)}>
            {t("Random mine")}
          </Button>
        )}
        <SheetButtons sheet={sheet} explain={explain} />
      </div>
    </StageLayout>
  );
}

interface SubmitProps {
  sheet: SheetState;
  /** Says what a wrong solution costs. It is null for a mine that is being built. */
  ifWrong: string | null;
  /** The solutions that were wrong. */
  tried?: Mine[];
  explain(text: string): void;
  /** Given while submitting is not allowed, and called to say why. */
  refuse?(): void;
  onYes(): void;
}

export function whyNotSubmittable(
  mine: Mine,
  pieces: string[],
  tried: Mine[] = [],
): string | undefined {
  const missing = pieces.filter((piece) => !(piece in mine)).length;
  if (missing) return t("First put every gem on the grid: {missing, number} to go.", { missing });
  if (tried.some((each) => isSameMine(each, mine)))
    return t("You have tried exactly this mine, and it was wrong.");
  return faultsIn(mine)[0]?.text;
}

/** The button that hides a builder's mine or submits a hunter's solution, once confirmed. */
export function SubmitMine({ sheet, ifWrong, tried, explain, refuse, onYes }: SubmitProps) {
  const { pieces, draft, misfits } = sheet;
  const [isAsking, setAsking] = useState(false);
  const isBuilding = ifWrong === null;
  const whyNot = whyNotSubmittable(draft.mine, pieces, tried);
  const ask = () => {
    sheet.choose(null);
    if (whyNot) explain(whyNot);
    else if (refuse) refuse();
    else setAsking(true);
  };
  return (
    <>
      <Button primary={!misfits} dim={Boolean(whyNot || refuse)} onTap={ask}>
        {isBuilding ? t("Hide this mine") : t("[say where all the gems are] Solve")}
      </Button>
      {isAsking && (
        <Confirm
          title={isBuilding ? t("Hide this mine?") : t("Submit this solution?")}
          yes={isBuilding ? t("[the mine] Hide it") : t("[a solution] Submit")}
          onYes={onYes}
          onClose={() => setAsking(false)}
        >
          <Thumbnail mine={draft.mine} />
          {misfits > 0 && (
            <p class="warning">
              {t(
                `[“it” is a solution] It does not fit {count, plural, one {# answer} other
                {# answers}}, so it cannot be right.`,
                { count: misfits },
              )}
            </p>
          )}
          <p>{ifWrong ?? t("[“it” is a mine] Once it is hidden, you cannot move its gems.")}</p>
        </Confirm>
      )}
    </>
  );
}
