/** What goes with a sheet, wherever it lies. Either button first puts down the gem in hand. */
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button";
import type { Drafting } from "./draft";
import { pieceName } from "./geometry";
import { faultsIn } from "./placement";
import type { Chosen } from "./Sheet";

interface PencilProps {
  isOn: boolean;
  onSwitch(isOn: boolean): void;
  onChoose(chosen: null): void;
}

export function Pencil({ isOn, onSwitch, onChoose }: PencilProps) {
  const flip = () => {
    onChoose(null);
    onSwitch(!isOn);
  };
  return (
    <Button kind="button small" pressed={isOn} onTap={flip}>
      Pencil
    </Button>
  );
}

interface UndoProps {
  draft: Drafting;
  onChoose(chosen: null): void;
  explain?(text: string): void;
}

export function Undo({ draft, onChoose, explain }: UndoProps) {
  const undo = () => {
    onChoose(null);
    if (draft.undo) draft.undo();
    else explain?.("There is nothing to undo.");
  };
  return (
    <Button kind="button small repeatable" dim={!draft.undo} onTap={undo}>
      Undo
    </Button>
  );
}

/** What a draft's owner should be told before anything else, if anything. */
export function remarkOn(draft: Drafting, chosen: Chosen | null): ComponentChildren {
  const fault = faultsIn(draft.mine)[0];
  if (fault) return <span class="warning">{fault.text}</span>;
  if (draft.isDamaged)
    return <span class="warning">This browser's copy of the sheet was damaged.</span>;
  return (
    chosen?.isInHand && `Tap the grid to put the ${pieceName(chosen.piece)} there, or drag it.`
  );
}
