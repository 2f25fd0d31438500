import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Refused } from "../../app/Page";
import { Sheet } from "./Sheet";
import { Pencil, Undo } from "./SheetTools";

interface Props extends Omit<ComponentProps<typeof Sheet>, "isLit" | "hasPencil"> {
  offersPencil?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A sheet with its buttons, away from a table. */
export function Workbench({ offersPencil, children, ...sheet }: Props) {
  const [hasPencil, setPencil] = useState(false);
  const { draft, onChoose } = sheet;
  return (
    <div class="desk-board">
      <Refused
        message={
          draft.isDamaged
            ? "This browser's copy of the sheet was damaged. This is what could be read."
            : null
        }
      />
      <Sheet {...sheet} isLit={false} hasPencil={hasPencil} />
      {/* Whichever is pressed, the gem in hand is put down first. */}
      <div class="sheet-tools" onClickCapture={() => onChoose(null)}>
        {offersPencil && <Pencil isOn={hasPencil} onSwitch={setPencil} onChoose={onChoose} />}
        <Undo draft={draft} onChoose={onChoose} />
        {children}
      </div>
    </div>
  );
}
