import { useEffect, useState } from "preact/hooks";
import { Bar } from "../../../app/Page";
import { Link } from "../../../app/router";
import { type Refusal, transport } from "../../../transport";
import { Button } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { readStored, writeStored } from "../../../ui/storage";
import { BASE_PIECES, type Mine } from "../mine/geometry";
import { RulesButton } from "../Rules";
import { isValidProgress, type MineHolder, NO_PROGRESS, type Progress, SoloHunt } from "./SoloHunt";

const RETRY = 3000;

/** Returns a date in the player's own time zone, as YYYY-MM-DD. */
function dayFromNow(days: number): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days);
  return new Date(day).toISOString().slice(0, 10);
}

function progressOn(day: string): Progress | null {
  return readStored<Progress | null>(
    `daily.${day}`,
    null,
    (kept) => !kept || isValidProgress(kept),
  );
}

/** Returns today, or yesterday if its hunt is unfinished and today's has not begun. */
function dayToOpen(): string {
  const [yesterday, today] = [dayFromNow(-1), dayFromNow(0)];
  const earlier = progressOn(yesterday);
  return earlier?.answers.length && !earlier.end && !progressOn(today) ? yesterday : today;
}

function holderOf(day: string): MineHolder {
  return {
    answer: (question) => transport.call("waves_daily_answer", { day, question }),
    accepts: async (mine) => (await transport.call("waves_daily_check", { day, mine })).right,
    reveal: async () => (await transport.call("waves_daily_mine", { day })).mine as Mine,
  };
}

/** Polls for par, which takes long if the solver has to compile first. */
function usePar(day: string): number | null {
  const [par, setPar] = useScopedState<number>(day);
  useEffect(() => {
    let isWanted = true;
    const again = () => setTimeout(() => isWanted && ask(), RETRY);
    const ask = (): unknown =>
      transport.call("waves_daily_par", { day }).then(
        (reply) => (reply.par === null ? again() : isWanted && setPar(reply.par)),
        (refusal: Refusal) => refusal.code !== "bad_request" && again(),
      );
    ask();
    return () => {
      isWanted = false;
    };
  }, [day]);
  return par;
}

export function Daily() {
  const [day, setDay] = useState(dayToOpen);
  const par = usePar(day);
  const today = dayFromNow(0);
  const openToday = () => {
    writeStored(`daily.${today}`, progressOn(today) ?? NO_PROGRESS);
    setDay(today);
  };
  const inWords = new Date(`${day}T12:00`).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "long",
  });
  return (
    <>
      <Bar title="Daily mine">
        {day !== today && (
          <Button kind="nav" onTap={openToday}>
            Today's mine
          </Button>
        )}
        <RulesButton>
          Everyone hunts the same mine today, with two tries. Par is the number of questions that
          the expert bot needs for it. A new mine opens at your midnight.
        </RulesButton>
      </Bar>
      <SoloHunt
        key={day}
        id={`daily.${day}`}
        pieces={BASE_PIECES}
        holder={holderOf(day)}
        headline={`The mine of ${inWords}.`}
        par={par}
        shared={(result) => `Waves daily mine, ${day}\n${result}`}
        next={
          <Link to="/waves/challenge" kind="button">
            Challenge a friend
          </Link>
        }
      />
    </>
  );
}
