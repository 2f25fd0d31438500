import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Cover, useLifted } from "../../../ui/Cover";
import { Confirm } from "../../../ui/Dialog";
import { forgetAll } from "../../../ui/kept";
import { useDraft } from "../draft";
import type { Mine } from "../geometry";
import { HandIn } from "../HandIn";
import { Arranging } from "./Arranging";

const DRAFT = "referee.entry";

/** The draft and its undo history are nowhere else. */
export function wipeEntry(): void {
  forgetAll(DRAFT);
}

interface Props {
  pieces: string[];
  reader: string;
  headline: string;
  purpose: string;
  /** What a wrong solution costs. Null for a mine. */
  stakes: string | null;
  /** Whether cancelling also loses a mine that is already hidden. */
  isSecond?: boolean;
  onEnter(mine: Mine): void;
  onCancel(): void;
}

/** A mine or a solution, entered behind the cover. */
export function Entry({
  pieces,
  reader,
  headline,
  purpose,
  stakes,
  isSecond,
  onEnter,
  onCancel,
}: Props) {
  const draft = useDraft(DRAFT);
  const [isLifted, setLifted] = useLifted();
  const [isLeaving, setLeaving] = useState(false);
  const isBegun = isSecond || Object.keys(draft.mine).length > 0;
  const cancel = <Button onTap={isBegun ? () => setLeaving(true) : onCancel}>Cancel</Button>;
  return (
    <>
      {isLifted ? (
        <Arranging
          pieces={pieces}
          draft={draft}
          isSolution={stakes !== null}
          headline={headline}
          actions={(explain) => (
            <>
              {cancel}
              <HandIn
                mine={draft.mine}
                pieces={pieces}
                stakes={stakes}
                explain={explain}
                onYes={() => onEnter(draft.mine)}
              />
            </>
          )}
        />
      ) : (
        <Cover reader={reader} headline={headline} detail={purpose}>
          {cancel}
          <Button primary onTap={() => setLifted(true)}>
            Lift the cover
          </Button>
        </Cover>
      )}
      {isLeaving && (
        <Confirm
          title="Wipe the gems?"
          yes="Wipe them"
          onYes={onCancel}
          onClose={() => setLeaving(false)}
        >
          <p>
            {stakes
              ? "It costs no try, and it is still your turn."
              : "You go back to the setup, and no mine is kept."}
          </p>
        </Confirm>
      )}
    </>
  );
}
