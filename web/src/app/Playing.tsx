import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useExplanation } from "../ui/hooks";
import { tableKey, useKept } from "../ui/kept";
import type { CommonEvent, Drawn, Line, Numbered, Table } from "../ui/table";
import { Voice } from "../ui/words";
import { Again } from "./Again";
import type { Refusal } from "./api";
import type { Connection, Frame } from "./connection";
import type { Game } from "./games";
import { DEFAULT_PACE, PACES, type Pace, usePacing } from "./pacing";
import type { Snapshot } from "./server.gen";
import { TableBar } from "./TableBar";

/** Under a timer, an interlude would otherwise cost the player their turn. */
const TIMED_INTERLUDE = 12_000;

/** Turns a connection into the table that a game draws. */
export function Playing({ game, connection }: { game: Game; connection: Connection }) {
  const { drawn } = game;
  const frame = connection.frames[0] as Frame;
  const [shown, latest] = [frame.snapshot, connection.latest as Snapshot];
  const events = connection.events.slice(0, frame.events[1]);
  const voice = new Voice(
    latest.seats.map((each) => each.name ?? ""),
    shown.seat,
  );
  const log = useMemo(() => narrate(drawn, events, voice), [events.length]);

  const [explanation, explain] = useExplanation(shown.seq);
  useLayoutEffect(() => {
    connection.onRefusal = explain;
  });
  const [interlude, goOn] = useInterlude(drawn, connection, shown.result ? [] : events);
  const [pace, setPace] = useKept<Pace>("pace", DEFAULT_PACE);
  const beat = PACES[pace] ?? PACES[DEFAULT_PACE];
  const freshIn = (each: Frame) => connection.events.slice(...each.events);
  const beatsOf = (each: Frame) => drawn.beats?.(freshIn(each), each.snapshot.view) ?? 1;
  const skip = usePacing({ connection, beat, beatsOf, isHeld: interlude !== null });

  const canAct = connection.frames.length === 1 && !connection.pending && !interlude;
  const legal = canAct ? shown.legal_actions : [];
  const explainWhyNot = (action?: string) => {
    if (!legal.length || !action) return explain(whyNoTurn(shown, connection, voice));
    connection
      .ask<{ reason: string | null }>("GET", `/why?action=${encodeURIComponent(action)}`)
      .then(
        ({ reason }) => reason && explain(reason),
        (refusal: Refusal) => explain(refusal.message),
      );
  };

  const table: Table = {
    id: connection.id,
    seat: shown.seat,
    seats: latest.seats,
    options: shown.options,
    view: shown.view,
    before: frame.before,
    events,
    fresh: freshIn(frame),
    log,
    voice,
    toAct: shown.to_act,
    legal,
    previews: shown.previews,
    version: shown.version,
    result: shown.result,
    deadline: connection.deadline,
    beat,
    interlude,
    goOn,
    play: (...actions) => connection.play(actions),
    explain,
    explainWhyNot,
    skip,
    trouble: troubleWith(connection),
    explanation,
    again: <Again game={game} connection={connection} snapshot={latest} explain={explain} />,
  };
  return (
    <div style={{ "--beat": `${beat}ms` }}>
      <TableBar game={game} id={connection.id} snapshot={latest} play={{ log, pace, setPace }} />
      <drawn.Table table={table} />
    </div>
  );
}

function narrate(drawn: Drawn, events: Numbered<unknown>[], voice: Voice): Line[] {
  const common = (events as Numbered<CommonEvent>[]).flatMap(({ n, ...event }) => {
    if (event.type === "resigned") return [{ n, text: `${voice.name(event.seat)} resigned.` }];
    return event.type === "over" ? [{ n, text: voice.verdict(event.winners) }] : [];
  });
  return [...drawn.narrate(events, voice), ...common].sort((a, b) => a.n - b.n);
}

function useInterlude(drawn: Drawn, connection: Connection, events: Numbered<unknown>[]) {
  const [passed, setPassed] = useKept(tableKey(connection.id, "interlude"), 0);
  const interlude = events.slice(passed).findLast((event) => drawn.isInterlude?.(event)) ?? null;
  const goOn = () => setPassed(events.length);
  const isTimed = interlude !== null && connection.deadline !== null;
  useEffect(() => {
    if (!isTimed) return;
    const timer = setTimeout(goOn, TIMED_INTERLUDE);
    return () => clearTimeout(timer);
  }, [isTimed, interlude?.n]);
  return [interlude, goOn] as const;
}

function troubleWith(connection: Connection): string | null {
  if (connection.isStalled) return "Your move has not been saved yet. Still trying to send it…";
  if (connection.isLost) return "The connection is lost. Trying again…";
  return connection.frames.length === 1 ? (connection.latest?.notice ?? null) : null;
}

function whyNoTurn(shown: Snapshot, connection: Connection, voice: Voice): string {
  if (shown.result) return "The game is over.";
  if (shown.seat === null) return "You are watching this game, so you have no moves.";
  if (connection.pending) return "Your move is on its way.";
  const others = shown.to_act.filter((seat) => seat !== shown.seat);
  return others.length
    ? `It is not your turn: ${voice.says(others, "are", "is")} to play.`
    : "One moment.";
}
