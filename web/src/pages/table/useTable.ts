/** Turns a playback into the `Table` that a game draws, with its pace, speech and sounds. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import { chime } from "../../ui/access/sound";
import { speak } from "../../ui/access/speech";
import { useExplanation } from "../../ui/hooks";
import { seatKey, useStored } from "../../ui/storage";
import { narrate } from "../../ui/table/lines";
import type { Frame, Playback, Position } from "../../ui/table/playback";
import { type GameUI, type Line, type Numbered, namesOf, type Table } from "../../ui/table/types";
import { Voice } from "../../ui/words";

/** While a clock runs, an interlude ends by itself, or the player could lose their turn to it. */
const TIMED_INTERLUDE_MS = 12_000;

/** The first `known` events came before the table opened, so none of them is an interlude. */
export function useTable(ui: GameUI, playback: Playback, mayAct = true, known = 0): Table {
  const frame = playback.frames[0] as Frame;
  const [shown, latest] = [frame.snapshot, playback.latest as Position];
  const events = playback.events.slice(0, frame.events[1]);
  const names = namesOf(latest.seats);
  const voice = new Voice(names, shown.seat);
  const log = useMemo(
    () => narrate(ui, events, voice, latest.options),
    [events.length, names.join()],
  );
  const key = (name: string) => seatKey(playback.id, shown.seat, name);

  const [explanation, explain] = useExplanation(shown.seq);
  useLayoutEffect(() => {
    playback.onRefusal = explain;
  });
  const [interlude, endInterlude] = useInterlude(
    ui,
    playback,
    key("interlude"),
    shown.result ? [] : events,
    known,
  );
  const [pace] = usePace();
  const beat = PACES[pace];
  const skip = usePacing(ui, playback, beat, interlude !== null);

  const canAct = mayAct && playback.frames.length === 1 && !playback.isBusy && !interlude;
  const legal = canAct ? shown.legal_actions : [];
  const explainWhyNot = (action?: string) => {
    if (!legal.length) return explain(whyNoTurn(shown, playback, voice));
    playback.whyNot(action).then(
      (reason) => reason && explain(reason),
      (refusal: Error) => explain(refusal.message),
    );
  };
  useSpokenLog(log, events.length);
  useSounds(frame, legal.length > 0, beat);

  return {
    id: playback.id,
    key,
    seat: shown.seat,
    seats: latest.seats,
    options: shown.options,
    view: shown.view,
    before: frame.before,
    events,
    newEvents: playback.events.slice(...frame.events),
    log,
    voice,
    toAct: shown.to_act,
    legal,
    previews: shown.previews,
    version: shown.version,
    result: shown.result,
    deadline: playback.deadline,
    beat,
    interlude,
    endInterlude,
    play: (...actions) => playback.play(actions),
    explain,
    explainWhyNot,
    skip,
    explanation,
    cue: null,
    dock: {},
  };
}

/** Speaks each new line of the log to a screen reader, even if the player skipped its move. */
export function useSpokenLog(log: Line[], eventCount: number): void {
  const spoken = useRef(eventCount);
  useLayoutEffect(() => {
    for (const line of log) if (line.n > spoken.current) speak(line.text);
    spoken.current = eventCount;
  }, [eventCount]);
}

function useSounds({ snapshot, before }: Frame, canAct: boolean, beat: number): void {
  const { result, seat, version, seq } = snapshot;
  const last = useRef(seq);
  useEffect(() => {
    const isOwnMove = last.current !== seq;
    last.current = seq;
    if (!before) return;
    if (result) chime(seat !== null && result.winners.includes(seat) ? "win" : "end");
    else if (canAct && !isOwnMove) chime("turn");
    else if (beat || isOwnMove) chime("move");
  }, [version]);
}

/** Returns the latest interlude that the player has not dismissed, and a function that does so. */
function useInterlude(
  ui: GameUI,
  playback: Playback,
  key: string,
  events: Numbered<unknown>[],
  known: number,
) {
  const [dismissed, setDismissed] = useStored(key, known);
  const interlude = events.slice(dismissed).findLast((event) => ui.isInterlude?.(event)) ?? null;
  const endInterlude = () => setDismissed(events.length);
  const isTimed = interlude !== null && playback.deadline !== null;
  useEffect(() => {
    if (!isTimed) return;
    const timer = setTimeout(endInterlude, TIMED_INTERLUDE_MS);
    return () => clearTimeout(timer);
  }, [isTimed, interlude?.n]);
  return [interlude, endInterlude] as const;
}

function whyNoTurn(shown: Position, playback: Playback, voice: Voice): string {
  if (shown.result) return t("The game is over.");
  if (shown.seat === null) return t("You are watching this game, so you have no moves.");
  if (playback.isBusy) return t("Your move is on its way.");
  const others = shown.to_act.filter((seat) => seat !== shown.seat);
  return others.length
    ? t(
        "It is not your turn: {count, plural, one {{who, name} is} other {{who, name} are}} to play.",
        { count: others.length, who: voice.group(others) },
      )
    : t("One moment.");
}

/** The length of a beat at each pace, in milliseconds. A usual move is shown for one beat. */
export const PACES = { Slow: 1800, Normal: 1000, Fast: 450, Instant: 0 };
export type Pace = keyof typeof PACES;

export function usePace() {
  return useStored<Pace>("pace", "Normal", (kept) => kept in PACES);
}

/** A long run of moves is sped up to fit MAX_BEATS, but each keeps MIN_SHARE of its time. */
const MAX_BEATS = 4;
const MIN_SHARE = 0.45;

function isMyTurn({ snapshot }: Frame): boolean {
  return snapshot.legal_actions.length > 0;
}

/** Shows moves one at a time. While the player must wait, it returns a function that skips them. */
function usePacing(ui: GameUI, playback: Playback, beat: number, isPaused: boolean) {
  const { frames } = playback;
  const [shown, next] = frames as [Frame, Frame?];
  const last = frames.at(-1) as Frame;
  const [isSkipping, setSkipping] = useState(false);
  const shownAt = useMemo(() => performance.now(), [shown, isPaused]);
  const resumedAt = useMemo(() => performance.now(), [isPaused]);
  const beatsOf = ({ events, snapshot }: Frame) =>
    ui.beats?.(playback.events.slice(...events), snapshot.view) ?? 1;
  const isUpToDate = !next && (isMyTurn(shown) || shown.snapshot.status === "over");

  useLayoutEffect(() => {
    if (isUpToDate) setSkipping(false);
    if (!next || isPaused) return;
    // The player has just moved, or has asked to skip, so the next frame is shown at once.
    if (isSkipping || isMyTurn(shown)) return playback.show(next);
    const wanted = frames.slice(0, -1).reduce((sum, frame) => sum + beat * beatsOf(frame), 0);
    const left = Math.max(last.arrivedAt, resumedAt) + MAX_BEATS * beat - shownAt;
    const share = wanted ? Math.min(Math.max(left / wanted, MIN_SHARE), 1) : 1;
    const wait = shownAt + beat * beatsOf(shown) * share - performance.now();
    if (wait <= 0) return playback.show(next);
    const timer = setTimeout(() => playback.show(next), wait);
    return () => clearTimeout(timer);
  }, [shown, last, isPaused, isSkipping, isUpToDate, beat]);

  if (isUpToDate) return null;
  return shown.snapshot.seat === null ? () => playback.show(last) : () => setSkipping(true);
}
