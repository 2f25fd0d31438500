import "../referee/referee.css";
import { useEffect, useState } from "preact/hooks";
import { type Refusal, request } from "../../../app/api";
import { Bar } from "../../../app/Page";
import { Link } from "../../../app/router";
import { Button } from "../../../ui/Button";
import { useChoice } from "../../../ui/hooks";
import { keep, recall } from "../../../ui/kept";
import { type Mine, piecesInPlay } from "../geometry";
import { RulesButton } from "../referee/RulesButton";
import { isSoundProgress, type Progress, UNBEGUN } from "./progress";
import { type Keeper, Solo } from "./Solo";

const PIECES = piecesInPlay({ diamond: false, blackbody: false });
const RETRY = 3000;

/** By the player's own calendar, as YYYY-MM-DD. */
function dayFromNow(days: number): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days);
  return new Date(day).toISOString().slice(0, 10);
}

function progressOn(day: string): Progress | null {
  return recall<Progress | null>(`daily.${day}`, null, (kept) => !kept || isSoundProgress(kept));
}

/** Midnight does not take away a hunt that is under way. */
function dayToOpen(): string {
  const [yesterday, today] = [dayFromNow(-1), dayFromNow(0)];
  const earlier = progressOn(yesterday);
  return earlier?.answers.length && !earlier.end && !progressOn(today) ? yesterday : today;
}

function keeperOf(day: string): Keeper {
  const path = `waves/daily/${day}`;
  return {
    answer: (question) => request("GET", `${path}/answer?question=${question}`),
    accepts: async (mine) =>
      (await request<{ right: boolean }>("POST", `${path}/solution`, { body: { mine } })).right,
    reveal: async () => (await request<{ mine: Mine }>("GET", `${path}/mine`)).mine,
  };
}

/** A first use compiles the solver, so this keeps asking while the hunt goes on. */
function usePar(day: string): number | null {
  const [par, setPar] = useChoice<number>(day);
  useEffect(() => {
    let isWanted = true;
    const again = () => setTimeout(() => isWanted && ask(), RETRY);
    const ask = (): unknown =>
      request<{ par: number | null }>("GET", `waves/daily/${day}/par`).then(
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
    keep(`daily.${today}`, progressOn(today) ?? UNBEGUN);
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
      <Solo
        key={day}
        id={`daily.${day}`}
        pieces={PIECES}
        keeper={keeperOf(day)}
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
