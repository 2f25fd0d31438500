/** Turns a reel into the table that a game draws. */
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useExplanation } from "../ui/hooks";
import { seatKey, useKept } from "../ui/kept";
import { narrate } from "../ui/Log";
import { chime } from "../ui/sound";
import { speak } from "../ui/speech";
import type { Drawn, Line, Numbered, Table } from "../ui/table";
import { Voice } from "../ui/words";
import { usePace, usePacing } from "./pacing";
import type { Frame, Reel, Shown } from "./reel";

/** Under a timer, an interlude would otherwise cost the player their turn. */
const TIMED_INTERLUDE = 12_000;

export function useTable(drawn: Drawn, reel: Reel, mayAct = true): Table {
  const frame = reel.frames[0] as Frame;
  const [shown, latest] = [frame.snapshot, reel.latest as Shown];
  const events = reel.events.slice(0, frame.events[1]);
  const names = latest.seats.map((each) => each.name ?? "");
  const voice = new Voice(names, shown.seat);
  const log = useMemo(() => narrate(drawn, events, voice), [events.length, names.join()]);
  const key = (name: string) => seatKey(reel.id, shown.seat, name);

  const [explanation, explain] = useExplanation(shown.seq);
  useLayoutEffect(() => {
    reel.onRefusal = explain;
  });
  const [interlude, goOn] = useInterlude(drawn, reel, key("interlude"), shown.result ? [] : events);
  const { beat } = usePace();
  const freshIn = (each: Frame) => reel.events.slice(...each.events);
  const beatsOf = (each: Frame) => drawn.beats?.(freshIn(each), each.snapshot.view) ?? 1;
  const skip = usePacing({ reel, beat, beatsOf, isHeld: interlude !== null });

  const canAct = mayAct && reel.frames.length === 1 && !reel.isBusy && !interlude;
  const legal = canAct ? shown.legal_actions : [];
  const explainWhyNot = (action?: string) => {
    if (!legal.length) return explain(whyNoTurn(shown, reel, voice));
    reel.whyNot(action).then(
      (reason) => reason && explain(reason),
      (refusal: Error) => explain(refusal.message),
    );
  };
  useSpokenLog(log, events.length);
  useSounds(frame, legal.length > 0, beat);

  return {
    id: reel.id,
    key,
    seat: shown.seat,
    seats: latest.seats,
    standIns: [],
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
    deadline: reel.deadline,
    beat,
    interlude,
    goOn,
    play: (...actions) => reel.play(actions),
    explain,
    explainWhyNot,
    skip,
    trouble: null,
    explanation,
    again: null,
    cue: null,
    dock: {},
  };
}

/** Every line since the page opened, those that the player skipped included. */
export function useSpokenLog(log: Line[], heard: number): void {
  const spoken = useRef(heard);
  useLayoutEffect(() => {
    for (const line of log) if (line.n > spoken.current) speak(line.text);
    spoken.current = heard;
  }, [heard]);
}

function useSounds({ snapshot, before }: Frame, isMyTurn: boolean, beat: number): void {
  const { result, seat, version, seq } = snapshot;
  const last = useRef(seq);
  useEffect(() => {
    const isOwnMove = last.current !== seq;
    last.current = seq;
    if (!before) return;
    if (result) chime(seat !== null && result.winners.includes(seat) ? "win" : "end");
    else if (isMyTurn && !isOwnMove) chime("turn");
    else if (beat || isOwnMove) chime("move");
  }, [version]);
}

function useInterlude(drawn: Drawn, reel: Reel, key: string, events: Numbered<unknown>[]) {
  const [passed, setPassed] = useKept(key, 0);
  const interlude = events.slice(passed).findLast((event) => drawn.isInterlude?.(event)) ?? null;
  const goOn = () => setPassed(events.length);
  const isTimed = interlude !== null && reel.deadline !== null;
  useEffect(() => {
    if (!isTimed) return;
    const timer = setTimeout(goOn, TIMED_INTERLUDE);
    return () => clearTimeout(timer);
  }, [isTimed, interlude?.n]);
  return [interlude, goOn] as const;
}

function whyNoTurn(shown: Shown, reel: Reel, voice: Voice): string {
  if (shown.result) return "The game is over.";
  if (shown.seat === null) return "You are watching this game, so you have no moves.";
  if (reel.isBusy) return "Your move is on its way.";
  const others = shown.to_act.filter((seat) => seat !== shown.seat);
  return others.length
    ? `It is not your turn: ${voice.says(others, "are", "is")} to play.`
    : "One moment.";
}
