/** A sheet's buttons and notices, and the layouts that put them around it. */
import type { ComponentChildren, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { ErrorMessage } from "../../../app/Page";
import { Button, Confirm } from "../../../ui/controls";
import { useExplanation } from "../../../ui/hooks";
import { LatestMove, StageLayout, StatusLine } from "../../../ui/table/StageLayout";
import { counted } from "../../../ui/words";
import { Thumbnail } from "../board/drawing";
import { faultsIn, isSameMine, type Mine, pieceName, randomMine } from "../mine/geometry";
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
    else explain?.("There is nothing to undo.");
  };
  return (
    <>
      {offersPencil && (
        <Button kind="button small" pressed={hasPencil} onTap={switchPencil}>
          Pencil
        </Button>
      )}
      <Button kind="button small repeatable" dim={!draft.undo} onTap={undo}>
        Undo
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
    return <span class="warning">This browser's copy of the sheet was damaged.</span>;
  return (
    chosen?.isInHand && `Tap the grid to put the ${pieceName(chosen.piece)} there, or drag it.`
  );
}

/** A sheet with its buttons, for the Solver and puzzle pages. Its children are more buttons. */
export function Workbench({ sheet, offersPencil, children }: RenderableProps<Props>) {
  const damage = "This browser's copy of the sheet was damaged. This is what could be read.";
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
    ? "Drag each gem onto the grid, or tap it and then a place."
    : isSolution
      ? "Check it against your sheet. Nothing here tells whether it fits."
      : "Tap a label to try a wave.";
  return (
    <StageLayout
      isDeciding
      chips={chips}
      status={
        <StatusLine alert={explanation}>
          <LatestMove text={`${placed} of ${pieces.length} gems placed.`} />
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
            Random mine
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
  if (missing) return `First put every gem on the grid: ${missing} to go.`;
  if (tried.some((each) => isSameMine(each, mine)))
    return "You have tried exactly this mine, and it was wrong.";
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
        {isBuilding ? "Hide this mine" : "Solve"}
      </Button>
      {isAsking && (
        <Confirm
          title={isBuilding ? "Hide this mine?" : "Submit this solution?"}
          yes={isBuilding ? "Hide it" : "Submit"}
          onYes={onYes}
          onClose={() => setAsking(false)}
        >
          <Thumbnail mine={draft.mine} />
          {misfits > 0 && (
            <p class="warning">
              It does not fit {counted(misfits, "answer")}, so it cannot be right.
            </p>
          )}
          <p>{ifWrong ?? "Once it is hidden, you cannot move its gems."}</p>
        </Confirm>
      )}
    </>
  );
}
