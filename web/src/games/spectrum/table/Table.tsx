import { useEffect } from "preact/hooks";
import { Button, DialogButton, Scroller } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { useStored } from "../../../ui/storage";
import { Stage } from "../../../ui/table/Stage";
import { capital, counted, formatNumber, numberWord } from "../../../ui/words";
import { modifierOf } from "../pieces/modifiers";
import { tileName } from "../pieces/tiles";
import type { BoardTileView, SpectrumTable } from "../types.gen";
import { Board, describeTile } from "./Board";
import { type Choice, choicesAt, choicesOf, gainOf } from "./choices";
import { HandFlights } from "./Flights";
import { Hand } from "./Hand";
import { Results } from "./Results";
import { Collected, roundName, Score } from "./Standing";

export function Table({ table }: { table: SpectrumTable }) {
  // A match that ends by resignation is not scored, so it shows its board.
  const last = table.result ? table.events.at(-2) : table.interlude;
  return last?.type === "scored" ? (
    <Results key={last.n} table={table} scored={last} />
  ) : (
    <Playing table={table} />
  );
}

function Playing({ table }: { table: SpectrumTable }) {
  const { view, seat, legal } = table;
  const player = seat !== null && view.seats.includes(seat) ? view.players[seat] : undefined;
  const [isPassing, setPassing] = usePassing(table);
  const isChance = view.phase === "modify" && legal.length > 0;
  const isPassed = isChance && isPassing;
  const all = isPassed ? [] : choicesOf(table);
  const discards = legal.flatMap((action) => /^discard (.+)/.exec(action)?.slice(1) ?? []);
  const playable = [...all.map((choice) => choice.piece), ...discards];

  const [tapped, setTapped] = useScopedState<string>(table.version);
  const [cell, setCell] = useScopedState<string>(table.version);
  // The first playable tile starts picked up, so that its cells light up at once.
  const held = tapped ?? (isChance ? null : (all[0]?.piece ?? null));
  const choices = all.filter((choice) => choice.piece === held);
  const picks = choicesAt(choices, cell);

  const onPiece = (piece: string) => {
    const modifier = modifierOf(piece);
    if (playable.includes(piece)) setTapped(piece);
    else if (table.cue) table.explainWhyNot();
    else if (modifier)
      table.explain(
        `${capital(modifier.name)}, for one of your modifier chances. ${modifier.effect}`,
      );
    else if (isChance) table.explain("This is your modifier chance. Tiles wait for your turn.");
    else if (legal.length)
      table.explain(`Your ${tileName(piece)} fits nowhere: it must match its neighbours.`);
    else table.explainWhyNot();
  };
  const onCell = (name: string, tile?: BoardTileView) => {
    const [only, ...others] = picks;
    if (name === cell && only && !others.length) table.play(only.action);
    else if (choices.some((choice) => choice.cell === name)) setCell(name);
    else if (table.cue) table.explainWhyNot();
    else if (held && choices.length)
      table.explainWhyNot(isChance ? `put ${held} in ${name}` : `place ${held} at ${name}`);
    else if (legal.length && !tile?.modifier)
      table.explain(
        isChance
          ? "First pick one of your modifiers, or pass."
          : "None of your tiles fits anywhere.",
      );
    else if (tile) table.explain(`${capital(describeTile(tile, table))}.`);
    else table.explainWhyNot();
  };

  const [headline, detail] = promptOf(table, isPassed, held, picks[0]);
  return (
    <Stage
      table={table}
      chip={(each) => <Score table={table} seat={each} />}
      headline={headline}
      detail={detail}
      actions={!isPassed && <Actions table={table} held={held} picks={picks} />}
      aside={
        <Scroller kind="panel collected-panel" label="Collected">
          <h2>Collected in this round</h2>
          <Collected table={table} />
        </Scroller>
      }
    >
      <Board key={view.round} table={table} choices={choices} picked={picks[0]} onCell={onCell}>
        <DialogButton
          kind="button small narrow-only"
          label="Collected"
          title="Collected in this round"
        >
          <Collected table={table} />
        </DialogButton>
        <p class="round-name">{roundName(table.options, view.round)}</p>
      </Board>
      <div class="turn-order">
        <p>{!table.result && turnOrderOf(table)}</p>
        {Boolean(player?.modifiers.length) &&
          table.dock.progress === undefined &&
          !table.result && (
            <Button kind="button small" pressed={isPassing} onTap={() => setPassing(!isPassing)}>
              {isPassing ? "✓ Passing my chances" : "Pass my chances"}
            </Button>
          )}
      </div>
      {player && (
        <Hand
          player={player}
          options={table.options}
          playable={playable}
          held={held}
          onPiece={onPiece}
        />
      )}
      <HandFlights table={table} />
    </Stage>
  );
}

/** Passes the player's modifier chances for them, until they say otherwise or the round ends. */
function usePassing(table: SpectrumTable) {
  const [isPassing, setPassing] = useStored(table.key(`passing ${table.view.round}`), false);
  const isDue = isPassing && table.legal.includes("pass");
  useEffect(() => {
    if (!isDue) return;
    // The delay lets the player see the placement that gave this chance.
    const timer = setTimeout(() => table.play("pass"), table.beat * 0.7);
    return () => clearTimeout(timer);
  }, [isDue, table.version]);
  return [isPassing, setPassing] as const;
}

function Actions({
  table,
  held,
  picks,
}: {
  table: SpectrumTable;
  held: string | null;
  picks: Choice[];
}) {
  const { legal } = table;
  const button = (action: string, words: string, primary = true) => (
    <Button key={action} primary={primary} onTap={() => table.play(action)}>
      {words}
    </Button>
  );
  const waiting = (words: string, why: string) => (
    <Button dim onTap={() => table.explain(why)}>
      {words}
    </Button>
  );
  const [pick] = picks;
  if (!legal.length) return null;
  if (table.view.phase === "modify") {
    return (
      <>
        {legal.includes("pass") && button("pass", "Pass", !held)}
        {pick && button(pick.action, "Hide it there")}
      </>
    );
  }
  if (legal.includes("draw")) return button("draw", "Draw a tile");
  if (legal.includes("skip")) return button("skip", "Miss the turn");
  if (legal[0]?.startsWith("discard")) {
    return held
      ? button(`discard ${held}`, `Swap the ${tileName(held)}`)
      : waiting("Pick a tile", "First tap a tile in your hand.");
  }
  if (!pick) return waiting("Pick a cell", "First tap one of the lit cells on the board.");
  if (!pick.declared)
    return button(
      pick.action,
      pick.collects.length ? `Place and collect ${gainOf(pick)}` : "Place it there",
    );
  return (
    <div class="declarations">
      {picks.map((each) => (
        <Button key={each.action} primary={each === pick} onTap={() => table.play(each.action)}>
          <small>As {each.declared}:</small> {gainOf(each) || "nothing"}
        </Button>
      ))}
    </div>
  );
}

/** Says whose modifier chance comes next. The designer found that new players lose track of it. */
function turnOrderOf({ view, voice, options }: SpectrumTable): string {
  const after = (seat: number) =>
    view.seats[(view.seats.indexOf(seat) + 1) % view.seats.length] ?? 0;
  const isChance = view.phase === "modify";
  const [placer, modifier] = isChance
    ? [after(view.mover), after(view.modifier_seat)]
    : [view.mover, view.modifier_seat];
  const short = voice.shortened();
  if (!options.modifiers_each) return `${short.says(placer, "place")}. There are no modifiers.`;
  const chance = view.players[modifier]?.modifiers.length
    ? `then ${short.whom(modifier)} may add a modifier`
    : `and ${short.whose(modifier)} modifiers are spent`;
  return `${isChance ? "Next: " : ""}${short.says(placer, "place")}, ${chance}.`;
}

function promptOf(
  table: SpectrumTable,
  isPassed: boolean,
  held: string | null,
  picked?: Choice,
): [string, string] {
  const { view, seat, toAct, voice, legal } = table;
  const actor = toAct[0] ?? 0;
  const isChance = view.phase === "modify";
  if (actor !== seat || !legal.length)
    return [`${voice.possessive(actor)} ${isChance ? "modifier chance" : "turn"}.`, ""];
  if (isPassed) return ["Your modifier chance.", "Passing it, as you asked."];
  if (isChance) {
    if (!held) return ["Your modifier chance.", "Pick a modifier to hide in a tile, or pass."];
    return [
      picked ? "Hide it in this tile?" : "Tap a tile to hide it in.",
      modifierOf(held)?.effect ?? "",
    ];
  }
  if (legal[0]?.startsWith("discard"))
    return ["No tile of yours fits.", "Pick one to put under your stack, and you draw another."];
  if (legal.includes("draw")) return ["No tile of yours fits.", "Draw one from the pool."];
  if (legal.includes("skip"))
    return ["No tile of yours fits.", "There are none to draw, so you miss this turn."];
  const headline = `Your turn: place the ${tileName(held ?? "")}.`;
  if (picked?.declared) return [headline, "Choose which colour the blacks take."];
  if (picked) return [headline, consequenceOf(picked, table.options.group_size)];
  const others = new Set(legal.map((action) => action.split(" at ")[0])).size - 1;
  return [
    headline,
    others
      ? "Tap a lit cell, or pick another tile."
      : `Tap a lit cell: only this tile fits, in ${counted(legal.length, "way")}.`,
  ];
}

function consequenceOf({ collects, value, modifiers }: Choice, groupSize: number): string {
  if (!collects.length)
    return `It collects nothing: that takes ${numberWord(groupSize)} of a colour or number.`;
  const inside = modifiers ? `, with ${counted(modifiers, "modifier")} inside` : "";
  return `There it collects ${collects.length} tiles worth ${formatNumber(value)}${inside}.`;
}
