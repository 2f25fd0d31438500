import "./elements.css";
import { Button } from "../../ui/Button";
import { useChoice } from "../../ui/hooks";
import { Stage } from "../../ui/Stage";
import { Arena } from "./Arena";
import { Hand } from "./Hand";
import type { ElementsTable } from "./narration";
import { GIVE, Offers } from "./Offers";
import { Own, Rivals } from "./Players";
import { consequenceOf, labelOf, promptOf } from "./prompts";
import { howItEnded, Scores } from "./Scores";

/** These need no card or rival picked first. */
const PLAIN = ["trump", "counter", "block", "withdraw", "concede", "take", "only", "end"];
const GIVING_UP = ["withdraw", "concede"];

/** These are the least obvious, so their buttons first show what they would do. */
function usesBlack(action: string): boolean {
  return action === "block" || action.startsWith("counter");
}

export function Table({ table }: { table: ElementsTable }) {
  const { view, seat, legal } = table;
  const [picked, setPicked] = useChoice<string>(table.version);
  if (table.result) {
    return (
      <Stage table={table} headline="" detail={howItEnded(table)}>
        <Scores table={table} />
      </Stage>
    );
  }

  const [headline, detail] = promptOf(table);
  const plain = legal.filter((action) => PLAIN.includes(action.split(" ")[0] ?? ""));
  const mustPick = legal.length > 0 && !plain.length;
  const actions = picked ? (
    <>
      <Button onTap={() => setPicked(null)}>Back</Button>
      <Button
        primary
        dim={picked === GIVE}
        onTap={() =>
          picked === GIVE ? table.explain("Tap the rival who gets your black.") : table.play(picked)
        }
      >
        {picked === GIVE ? "Pick a rival" : labelOf(picked, table)}
      </Button>
    </>
  ) : mustPick ? (
    <Button
      dim
      onTap={() => table.explain(table.cue?.nudge ?? "First tap a colour card in your hand.")}
    >
      {table.cue ? "Tap what is lit" : "Pick a card"}
    </Button>
  ) : (
    plain.map((action, at) => {
      const isObvious =
        legal.length === 1 || (at === 0 && action !== "end" && !GIVING_UP.includes(action));
      return (
        <Button
          key={action}
          primary={isObvious}
          onTap={() => (usesBlack(action) ? setPicked(action) : table.play(action))}
        >
          {labelOf(action, table)}
        </Button>
      );
    })
  );

  const player = seat === null ? undefined : view.players[seat];
  const choice = { table, picked, onPick: setPicked };
  return (
    <Stage
      table={table}
      headline={headline}
      detail={(picked && consequenceOf(picked, table)) || detail}
      actions={actions}
    >
      <div class="elements">
        <Rivals {...choice} verb={picked?.startsWith(GIVE) ? GIVE : "attack"} />
        <Arena {...choice} />
        {player?.hand && (
          <>
            <Offers {...choice} />
            <Hand {...choice} hand={player.hand} />
            <Own table={table} player={player} />
          </>
        )}
      </div>
    </Stage>
  );
}
