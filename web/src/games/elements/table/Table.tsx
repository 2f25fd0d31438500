import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../locales";
import { speak } from "../../../ui/access/speech";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { Stage } from "../../../ui/table/Stage";
import { Board } from "../board/Board";
import { Flights } from "../board/Flights";
import type { ElementsTable } from "../types.gen";
import { Hand } from "./Hand";
import { Offers } from "./Offers";
import { OwnScore, Rivals } from "./Players";
import { usePassing } from "./passing";
import { DISCARD, GIVE, may, type PickProps } from "./picks";
import { consequenceOf, labelOf, passingPrompt, promptOf } from "./prompts";
import { Results } from "./Results";

/** These actions get a button each, since they need no card or rival picked first. */
const BUTTON_VERBS = ["trump", "counter", "block", "withdraw", "concede", "take", "only", "end"];
const NEVER_URGED = ["withdraw", "concede", "end", "only blacks"];
/** For a pick that is not yet a whole action: its button, and what a tap on that says. */
const UNFINISHED: Record<string, [label: string, help: string]> = {
  [GIVE]: [t("Pick a rival"), t("Tap the rival who gets your black.")],
  [DISCARD]: [t("Pick a card"), t("Tap the colour card to discard.")],
};

export function Table({ table }: { table: ElementsTable }) {
  return table.result ? <Results table={table} /> : <InPlay table={table} />;
}

function InPlay({ table }: { table: ElementsTable }) {
  const { view, seat } = table;
  const [picked, setPicked] = useScopedState<string>(table.version);
  const wait = usePassing(table);
  const isPassing = wait !== null;
  const [headline, detail] = isPassing ? passingPrompt(table) : promptOf(table);
  // The stage speaks a prompt only when there is something to decide.
  useLayoutEffect(() => {
    if (isPassing) speak(`${headline} ${detail}`);
  }, [isPassing, table.version]);

  const player = view.players[seat ?? -1];
  const choice = { table, picked, onPick: setPicked };
  return (
    <Stage
      table={isPassing ? { ...table, legal: [] } : table}
      headline={headline}
      detail={(picked && consequenceOf(picked, table)) || detail}
      actions={<Actions {...choice} wait={wait} onBack={() => setPicked(null)} />}
    >
      <div class={classes("elements", { seated: player?.hand })}>
        <Rivals {...choice} verb={picked?.startsWith(GIVE) ? GIVE : "attack"} />
        <Board {...choice} />
        {seat !== null && player?.hand && (
          <>
            <Offers {...choice} hand={player.hand} />
            <Hand {...choice} hand={player.hand} />
            <OwnScore table={table} player={player} seat={seat} />
          </>
        )}
        <Flights table={table} />
      </div>
    </Stage>
  );
}

interface ActionsProps extends PickProps {
  /** How long until the only action plays itself, if it will. */
  wait: number | null;
  onBack(): void;
}

function Actions({ table, picked, onPick, wait, onBack }: ActionsProps) {
  const { legal, cue } = table;
  if (picked) {
    const [label, help] = UNFINISHED[picked] ?? [labelOf(picked, table)];
    return (
      <>
        <Button onTap={onBack}>{t("[undo a choice] Back")}</Button>
        <Button
          primary
          dim={Boolean(help)}
          onTap={() => (help ? table.explain(help) : table.play(picked))}
        >
          {label}
        </Button>
      </>
    );
  }
  if (may(legal, DISCARD) && may(legal, "buy"))
    return <Button onTap={() => onPick(DISCARD)}>{t("Discard instead of buying")}</Button>;
  const buttons = legal.filter((action) => may([action], ...BUTTON_VERBS));
  if (legal.length && !buttons.length) {
    return (
      <Button
        dim
        onTap={() => table.explain(cue?.nudge ?? t("First tap a colour card in your hand."))}
      >
        {cue ? t("Tap what is lit") : t("Pick a card")}
      </Button>
    );
  }
  return buttons.map((action, at) => (
    <Button
      key={action}
      kind={classes("button", { passing: wait })}
      primary={wait === null && (legal.length === 1 || (at === 0 && !NEVER_URGED.includes(action)))}
      // A move with a black is the least obvious, so its button first shows what it would do.
      onTap={() => (may([action], "block", "counter") ? onPick(action) : table.play(action))}
    >
      {labelOf(action, table)}
      {Boolean(wait) && <i style={{ animationDuration: `${wait}ms` }} />}
    </Button>
  ));
}
