import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import { Button, DialogButton, Scroller } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { useStored } from "../../../ui/storage";
import { Stage } from "../../../ui/table/Stage";
import { modifierOf } from "../pieces/modifiers";
import { faceOf } from "../pieces/tiles";
import type { BoardTileView, SpectrumTable } from "../types.gen";
import { Board } from "./Board";
import { type Choice, choicesAt, choicesOf, gainOf } from "./choices";
import { explainTile } from "./descriptions";
import { HandFlights } from "./Flights";
import { Hand } from "./Hand";
import { promptOf, turnOrderOf } from "./prompts";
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
    const { colour, value } = faceOf(piece);
    if (playable.includes(piece)) setTapped(piece);
    else if (table.cue) table.explainWhyNot();
    else if (modifier)
      table.explain(
        t(
          "[a modifier's name, and a sentence on what it does] {name, list, capital}, for one of your modifier chances. {effect}",
          { name: modifier.name, effect: modifier.effect },
        ),
      );
    else if (isChance) table.explain(t("This is your modifier chance. Tiles wait for your turn."));
    else if (legal.length)
      table.explain(
        t("Your {colour, colour} {value, number} fits nowhere: it must match its neighbours.", {
          colour,
          value,
        }),
      );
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
          ? t("First pick one of your modifiers, or pass.")
          : t("None of your tiles fits anywhere."),
      );
    else if (tile) explainTile(tile, table);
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
        <Scroller
          kind="panel collected-panel"
          label={t("[the tiles that each player has collected] Collected")}
        >
          <h2>{t("Collected in this round")}</h2>
          <Collected table={table} />
        </Scroller>
      }
    >
      <Board key={view.round} table={table} choices={choices} picked={picks[0]} onCell={onCell}>
        <DialogButton
          kind="button small narrow-only"
          label={t("[the tiles that each player has collected] Collected")}
          title={t("Collected in this round")}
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
              {isPassing
                ? t("[a switch that is on: every modifier chance is declined] ✓ Passing my chances")
                : t("[a switch: decline every modifier chance] Pass my chances")}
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
        {legal.includes("pass") && button("pass", t("[add no modifier] Pass"), !held)}
        {pick && button(pick.action, t("[“it” is a modifier] Hide it there"))}
      </>
    );
  }
  if (legal.includes("draw")) return button("draw", t("Draw a tile"));
  if (legal.includes("skip")) return button("skip", t("Miss the turn"));
  if (legal[0]?.startsWith("discard")) {
    const { colour, value } = faceOf(held ?? "");
    return held
      ? button(`discard ${held}`, t("Swap the {colour, colour} {value, number}", { colour, value }))
      : waiting(t("Pick a tile"), t("First tap a tile in your hand."));
  }
  if (!pick) return waiting(t("Pick a cell"), t("First tap one of the lit cells on the board."));
  if (!pick.declared)
    return button(
      pick.action,
      pick.collects.length
        ? t("[gain is points, such as +120] Place and collect {gain}", { gain: gainOf(pick) })
        : t("[“it” is a tile] Place it there"),
    );
  return (
    <div class="declarations">
      {picks.map((each) => (
        <Button key={each.action} primary={each === pick} onTap={() => table.play(each.action)}>
          <small>
            {t("[the colour that the blacks count as; the points follow] As {colour, colour}:", {
              colour: each.declared,
            })}
          </small>{" "}
          {gainOf(each) || t("[what a choice collects] nothing")}
        </Button>
      ))}
    </div>
  );
}
