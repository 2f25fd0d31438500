import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import { Thumbnail } from "./drawing";
import { isSameMine, type Mine } from "./geometry";
import { faultsIn } from "./placement";

interface Props {
  mine: Mine;
  pieces: string[];
  /** What a wrong solution costs. Null for a mine that is being built. */
  stakes: string | null;
  /** The solutions that were wrong. */
  tried?: Mine[];
  /** How many answers the mine does not fit. */
  misfits?: number;
  explain(text: string): void;
  /** Given while nothing may be handed in, to say why. */
  refuse?(): void;
  onYes(): void;
}

/** Why this draft cannot be handed in, if it cannot. */
export function obstacleTo(mine: Mine, pieces: string[], tried: Mine[] = []): string | undefined {
  const missing = pieces.filter((piece) => !(piece in mine)).length;
  if (missing) return `First put every gem on the grid: ${missing} to go.`;
  if (tried.some((each) => isSameMine(each, mine)))
    return "You have tried exactly this mine, and it was wrong.";
  return faultsIn(mine)[0]?.text;
}

/** The button that hides a builder's mine or submits a hunter's solution, after asking. */
export function HandIn({
  mine,
  pieces,
  stakes,
  tried,
  misfits = 0,
  explain,
  refuse,
  onYes,
}: Props) {
  const [isAsking, setAsking] = useState(false);
  const isBuilding = stakes === null;
  const obstacle = obstacleTo(mine, pieces, tried);
  const ask = () => (obstacle ? explain(obstacle) : refuse ? refuse() : setAsking(true));
  return (
    <>
      <Button primary={!misfits} dim={Boolean(obstacle || refuse)} onTap={ask}>
        {isBuilding ? "Hide this mine" : "Solve"}
      </Button>
      {isAsking && (
        <Confirm
          title={isBuilding ? "Hide this mine?" : "Submit this solution?"}
          yes={isBuilding ? "Hide it" : "Submit"}
          onYes={onYes}
          onClose={() => setAsking(false)}
        >
          <Thumbnail mine={mine} />
          {misfits > 0 && (
            <p class="warning">
              It does not fit {counted(misfits, "answer")}, so it cannot be right.
            </p>
          )}
          <p>{stakes ?? "Once it is hidden, you cannot move its gems."}</p>
        </Confirm>
      )}
    </>
  );
}
