import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Refusal, transport } from "../../transport";
import type { Par } from "../../transport/calls.gen";
import { useScopedState } from "../../ui/hooks";
import { amend } from "../database";
import { currentDay } from "../dates";
import type { DailyEntry, Entry } from "../entries";
import { settle } from "../standing";

const LOOK_EVERY = 5000;
const RETRY = 3000;

export function dailyPath(game: string, day?: string): string {
  return day ? `/${game}/daily?day=${day}` : `/${game}/daily`;
}

/** Watches the date. A timer set for midnight would run late after a sleep, or a change of zone. */
export function useToday(): string {
  const [today, setToday] = useState(currentDay);
  useEffect(() => {
    const look = () => setToday(currentDay());
    const timer = setInterval(look, LOOK_EVERY);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return today;
}

/**
 * Returns the day's par: the one in its entry, or else it polls, since the expert takes a while.
 * An entry that has none is given it. With no day, it asks for nothing.
 */
export function usePar(game: string, day: string | undefined, entry?: DailyEntry): Par | null {
  const [asked, setAsked] = useScopedState<Par>(`${game} ${day}`);
  const kept = entry?.daily.par ?? null;
  useEffect(() => {
    if (!day || kept) return;
    let isWanted = true;
    const again = () => setTimeout(() => isWanted && ask(), RETRY);
    const ask = (): unknown =>
      transport.call("daily_par", { game_id: game, day }).then(
        ({ par }) => (par ? isWanted && setAsked(par) : again()),
        (refusal: Refusal) => refusal.code !== "bad_request" && again(),
      );
    ask();
    return () => {
      isWanted = false;
    };
  }, [game, day, Boolean(kept)]);
  useLayoutEffect(() => {
    if (!asked || !entry || kept) return;
    const withPar = (now: Entry) =>
      now.daily ? { ...now, daily: { ...now.daily, par: now.daily.par ?? asked } } : now;
    amend([[entry.id, withPar]])
      .then(() => settle(game))
      .catch(() => {});
  }, [asked, entry?.id]);
  return kept ?? asked;
}
