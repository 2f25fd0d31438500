import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Frame, Latest, Ticker } from "../../../ui/Frame";
import { useExplanation } from "../../../ui/hooks";
import type { Drafting } from "../draft";
import { randomMine } from "../placement";
import { type Chosen, Sheet } from "../Sheet";
import { remarkOn, Undo } from "../SheetTools";

interface Props {
  pieces: string[];
  draft: Drafting;
  /** A solution gets no rays and no random mine. */
  isSolution?: boolean;
  headline: string;
  /** Above the board. */
  chips?: ComponentChildren;
  actions(explain: (text: string) => void): ComponentChildren;
}

/** A sheet with no answers on it, for entering a mine or a solution. */
export function Arranging({ pieces, draft, isSolution, headline, chips, actions }: Props) {
  const [selected, select] = useState<string | null>(null);
  const [chosen, choose] = useState<Chosen | null>(null);
  const [explanation, explain] = useExplanation(0);
  const placed = Object.keys(draft.mine).length;
  const advice =
    placed < pieces.length
      ? "Drag each gem onto the grid, or tap it and then a place."
      : isSolution
        ? "Check it against your sheet. Nothing here tells whether it fits."
        : "Tap a label to try a wave.";
  const throwGems = () => {
    choose(null);
    draft.change({ mine: randomMine(pieces) });
  };
  return (
    <Frame
      isDeciding
      chips={chips}
      ticker={
        <Ticker alert={explanation}>
          <Latest text={`${placed} of ${pieces.length} gems placed.`} />
        </Ticker>
      }
      headline={headline}
      detail={remarkOn(draft, chosen) || advice}
      actions={actions(explain)}
    >
      <div class="mines">
        <Sheet
          pieces={pieces}
          draft={draft}
          answers={[]}
          selected={isSolution ? null : selected}
          onSelect={select}
          chosen={chosen}
          onChoose={choose}
          isLit={false}
          hasPencil={false}
        />
      </div>
      <div class="sheet-tools">
        {!isSolution && (
          <Button kind="button small" onTap={throwGems}>
            Random mine
          </Button>
        )}
        <Undo draft={draft} onChoose={choose} explain={explain} />
      </div>
    </Frame>
  );
}
