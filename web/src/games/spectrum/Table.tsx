import "./spectrum.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Figure } from "../../ui/Figure";
import { useChoice } from "../../ui/hooks";
import { useKept } from "../../ui/kept";
import { Scroller } from "../../ui/Scroller";
import { Stage } from "../../ui/Stage";
import { capital, counted } from "../../ui/words";
import { Board, describe } from "./Board";
import { type Choice, choicesAt, consequenceOf, gainOf } from "./choices";
import { modifierOf } from "./modifiers";
import type { SpectrumTable } from "./narration";
import { Piles, pileWorth } from "./Piles";
import { Rack } from "./Rack";
import { Scoring } from "./Scoring";
import { tileName } from "./tiles";
import type { BoardTileView, PlayerView } from "./view.gen";

export function Table({ table }: { table: SpectrumTable }) {
  // A match that ends on a resignation is not scored, and shows its board.
  const last = table.result ? table.events.at(-2) : table.interlude;
  return last?.type === "scored" ? (
    <Scoring key={last.n} table={table} scored={last} />
  ) : (
    <Round table={table} />
  );
}

function Round({ table }: { table: SpectrumTable }) {
  const { view, seat, legal } = table;
  const player = seat !== null && view.seats.includes(seat) ? view.players[seat] : undefined;
  const [isPassing, setPassing] = usePassing(table);
  const isChance = view.phase === "modify" && legal.length > 0;
  const all = isChance && isPassing ? [] : choicesAt(table);
  const discards = legal.flatMap((action) => /^discard (.+)/.exec(action)?.slice(1) ?? []);
  const playable = [...all.map((choice) => choice.piece), ...discards];

  const [touched, touch] = useChoice<string>(table.version);
  const [cell, setCell] = useChoice<string>(table.version);
  const [arePilesOpen, setPilesOpen] = useState(false);
  // A tile starts in hand, so that its cells light up at once.
  const held = touched ?? (isChance ? null : (all[0]?.piece ?? null));
  const choices = all.filter((choice) => choice.piece === held);
  const picks = choices.filter((choice) => choice.cell === cell);

  const onPiece = (piece: string) => {
    const modifier = modifierOf(piece);
    if (playable.includes(piece)) touch(piece);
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
    else if (tile) table.explain(`${capital(describe(tile, table))}.`);
    else table.explainWhyNot();
  };

  const [headline, detail] = promptOf(table, isChance && isPassing, held, picks[0]);
  return (
    <Stage
      table={table}
      chip={(each) =>
        view.seats.includes(each) ? (
          <Figure value={pileWorth(view.players[each] as PlayerView)} />
        ) : (
          "out"
        )
      }
      headline={headline}
      detail={detail}
      actions={!(isChance && isPassing) && <Actions table={table} held={held} picks={picks} />}
      aside={
        <Scroller kind="panel piles-panel" label="Collected">
          <h2>Collected in {roundName(table)}</h2>
          <Piles table={table} />
        </Scroller>
      }
    >
      <div class="hex-table">
        <Board key={view.round} table={table} choices={choices} picked={picks[0]} onCell={onCell} />
        <Button kind="button small narrow-only piles-button" onTap={() => setPilesOpen(true)}>
          Collected
        </Button>
      </div>
      <div class="order">
        <p>{!table.result && orderOf(table)}</p>
        {Boolean(player?.modifiers.length) &&
          table.dock.progress === undefined &&
          !table.result && (
            <Button kind="button small" pressed={isPassing} onTap={() => setPassing(!isPassing)}>
              {isPassing ? "✓ Passing my chances" : "Pass my chances"}
            </Button>
          )}
      </div>
      {player && (
        <Rack
          player={player}
          options={table.options}
          playable={playable}
          held={held}
          onPiece={onPiece}
        />
      )}
      {arePilesOpen && (
        <Dialog title={`Collected in ${roundName(table)}`} onClose={() => setPilesOpen(false)}>
          <Piles table={table} />
        </Dialog>
      )}
    </Stage>
  );
}

/** Passes the player's modifier chances for them, until they say otherwise or the round ends. */
function usePassing(table: SpectrumTable) {
  const [isPassing, setPassing] = useKept(table.key(`passing ${table.view.round}`), false);
  const isDue = isPassing && table.legal.includes("pass");
  useEffect(() => {
    if (!isDue) return;
    // The placement that gave this chance has yet to be seen.
    const timer = setTimeout(() => table.play("pass"), table.beat * 0.7);
    return () => clearTimeout(timer);
  }, [isDue, table.version]);
  return [isPassing, setPassing] as const;
}

function roundName({ view, options }: SpectrumTable): string {
  return options.rounds === 1 && view.round === 1 ? "this round" : `round ${view.round}`;
}

/** Whose modifier chance comes next, which the designer found new players lose track of. */
function orderOf({ view, voice, options }: SpectrumTable): string {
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
  if (picked) return [headline, consequenceOf(picked)];
  const others = new Set(legal.map((action) => action.split(" at ")[0])).size - 1;
  return [
    headline,
    others
      ? "Tap a lit cell, or pick another tile."
      : `Tap a lit cell: only this tile fits, in ${counted(legal.length, "way")}.`,
  ];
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
  return picks.map((each) =>
    button(each.action, `As ${each.declared}: ${gainOf(each) || "nothing"}`),
  );
}
