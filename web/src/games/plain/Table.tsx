import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { isUsingKeys } from "../../ui/focus";
import { useChoice } from "../../ui/hooks";
import { Result } from "../../ui/Result";
import { Stage } from "../../ui/Stage";
import { type Opening, resignedIn } from "../../ui/table";
import { capital } from "../../ui/words";
import { Actions } from "./Actions";
import { Board } from "./Board";
import type { PlainEvent, PlainTable, PlainView } from "./view";

function namesAt({ seats }: PlainTable): string[] {
  return seats.map(({ name }) => name ?? "");
}

export function Table({ table }: { table: PlainTable }) {
  const { view, legal, seat, toAct, voice } = table;
  // Where several act at once, a rival's move must not undo the choice.
  const [chosen, choose] = useChoice<string>(legal.join("\n"));
  const picked = chosen ?? (legal.length === 1 ? legal[0] : null) ?? null;
  const playedByKeys = useRef(false);
  const play = (action: string) => {
    playedByKeys.current = isUsingKeys();
    choose(null);
    table.play(action);
  };
  const isMyTurn = toAct.includes(seat ?? -1);
  const button = picked ? (
    <Button primary onTap={() => play(picked)}>
      {capital(picked)}
    </Button>
  ) : (
    <Button dim onTap={() => table.explain("First tap one of your actions.")}>
      Choose an action
    </Button>
  );
  return (
    <Stage
      table={table}
      chip={() => null}
      headline={isMyTurn ? "Your turn." : `${voice.says(toAct, "are", "is")} to play.`}
      detail={legal.length > 0 && "Choose an action, then confirm it."}
      actions={legal.length > 0 && button}
    >
      <div class="plain">
        <Scores table={table} />
        <Board text={view._board} names={namesAt(table)} />
        {legal.length > 0 && (
          <Actions
            legal={legal}
            picked={picked}
            takesFocus={playedByKeys.current}
            onTouch={(action) => (action === picked ? play(action) : choose(action))}
          />
        )}
      </div>
    </Stage>
  );
}

export function Opened({ table, seat }: Opening<PlainView, PlainEvent>) {
  return (
    <div class="plain">
      <Scores table={table} />
      <Board text={table.view._boards?.[seat] ?? ""} names={namesAt(table)} />
    </div>
  );
}

function Scores({ table: { result, voice, view } }: { table: PlainTable }) {
  if (!result) return null;
  return (
    <div class="results">
      {[...result.scores.entries()]
        .sort(([, a], [, b]) => b - a)
        .map(([seat, points]) => (
          <Result
            key={seat}
            name={voice.name(seat)}
            points={points}
            won={result.winners.includes(seat)}
            hasResigned={resignedIn(view).includes(seat)}
          />
        ))}
    </div>
  );
}
