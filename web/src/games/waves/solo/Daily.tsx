import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Bar } from "../../../app/Page";
import { go, Link, useQuery } from "../../../app/router";
import { type Refusal, transport } from "../../../transport";
import { Button, DialogButton } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { writeStored } from "../../../ui/storage";
import { counted } from "../../../ui/words";
import { BASE_PIECES, type Mine } from "../mine/geometry";
import { RulesButton } from "../Rules";
import { dayInWords, daysHunted, dayToOpen, isUnderWay, progressOn, useToday } from "./days";
import { type MineHolder, NO_PROGRESS, resultOf } from "./progress";
import { SoloHunt } from "./SoloHunt";

const RETRY = 3000;
const PATH = "/waves/daily";

function pathOf(day: string): string {
  return `${PATH}?day=${day}`;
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
      transport.call("daily_par", { game_id: "waves", day }).then(
        (reply) => (reply.par === null ? again() : isWanted && setPar(reply.par.score)),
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
  const today = useToday();
  const asked = useQuery().get("day");
  const [day, setDay] = useState(() => dayToOpen(asked));
  const par = usePar(day);
  useLayoutEffect(() => setDay(dayToOpen(asked)), [asked]);

  const openToday = (replaces: boolean) => {
    writeStored(`daily.${today}`, progressOn(today) ?? NO_PROGRESS);
    go(PATH, { replaces });
    setDay(today);
  };
  // At midnight the new mine opens, unless that would take a hunt away.
  const seen = useRef(today);
  useLayoutEffect(() => {
    const isNewDay = seen.current !== today;
    seen.current = today;
    if (day === today) return;
    // With the day in the address, a reload or Back comes to this hunt again.
    if (isUnderWay(day)) go(pathOf(day), { replaces: true });
    else if (isNewDay) openToday(true);
  }, [today]);

  return (
    <>
      <Bar title="Daily mine">
        {day === today ? (
          <OtherDays today={today} />
        ) : (
          <Button kind="nav" onTap={() => openToday(false)}>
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
        headline={`The mine of ${dayInWords(day)}.`}
        news={
          day === today ? undefined : "Today's mine is open too. This hunt is kept if you go to it."
        }
        par={par}
        shared={(result) => `Waves daily mine, ${day}\n${result}`}
        next={
          day === today ? (
            <Link to="/waves/challenge" kind="button">
              Challenge a friend
            </Link>
          ) : (
            <Button onTap={() => openToday(false)}>Hunt today's mine</Button>
          )
        }
      />
    </>
  );
}

/** Leads to the hunts of other days, the unfinished ones first. */
function OtherDays({ today }: { today: string }) {
  const days = daysHunted().filter((day) => day !== today);
  const unfinished = days.filter(isUnderWay);
  if (!days.length) return null;
  const label = unfinished.length ? `${unfinished.length} unfinished` : "Other days";
  return (
    <DialogButton kind="nav" label={label} title="Your other days">
      <ul class="stacked">
        {[...new Set([...unfinished, ...days])].map((day) => {
          const progress = progressOn(day) ?? NO_PROGRESS;
          return (
            <li key={day}>
              <Link to={pathOf(day)} kind="page-link other-day">
                <b>{dayInWords(day)}</b>{" "}
                <span class="note">
                  {progress.end
                    ? resultOf(progress, null)
                    : `Unfinished, after ${counted(progress.answers.length, "question")}.`}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </DialogButton>
  );
}
