/** The table of any game that has no drawings: its text, and a button for each action. */

import { useRef } from "preact/hooks";
import { t } from "../../locales";
import type { GameListing } from "../../transport/calls.gen";
import { isUsingKeys } from "../../ui/access/focus";
import { fillOf, inkOn, Marks } from "../../ui/colours";
import { Button } from "../../ui/controls";
import { useScopedState } from "../../ui/hooks";
import { linesOf } from "../../ui/table/lines";
import { Result, SeatFace } from "../../ui/table/Players";
import { Stage } from "../../ui/table/Stage";
import {
  type GameUI,
  namesOf,
  type ReviewBoardProps,
  resignedIn,
  type Table,
} from "../../ui/table/types";
import { Actions } from "./Actions";
import { Board } from "./Board";

/** The page reads only the text that the server adds to a game's own fields. */
interface PlainView {
  _board: string;
  /** In a review, the board as each seat saw it. */
  _boards?: string[];
}

interface PlainEvent {
  type: string;
  _text?: string;
}

type PlainTable = Table<PlainView, PlainEvent>;

export function plain(game: GameListing): GameUI<PlainView, PlainEvent> {
  const rivals = Number(game.short.players ?? game.players) - 1;
  const isShortened = Object.keys(game.short).length > 0;
  return {
    id: game.id,
    folder: "plain",
    quick: {
      what: () =>
        t(
          `[follows “Play now:”] {isShortened, select, true {a short game} other {a game}}
          {rivals, plural, =0 {on your own} one {against # {level, level} bot}
          other {against # {level, level} bots}}.`,
          { isShortened, rivals, level: game.default_bot },
        ),
    },
    fullMatch: isShortened ? t("Full game") : undefined,
    Picture: () => <Picture id={game.id} title={game.title} />,
    Rules: () => <Rules text={game.rules} />,
    Table: PlainStage,
    ReviewBoard,
    narrate: (events) => linesOf(events, (event) => event._text),
  };
}

function PlainStage({ table }: { table: PlainTable }) {
  const { view, legal, seat, toAct, voice } = table;
  // The choice lasts while the legal actions stay the same, so a rival's move does not undo it.
  const [chosen, choose] = useScopedState<string>(legal.join("\n"));
  const picked = chosen ?? (legal.length === 1 ? legal[0] : null) ?? null;
  const playedByKeys = useRef(false);
  const play = (action: string) => {
    playedByKeys.current = isUsingKeys();
    choose(null);
    table.play(action);
  };
  const isMyTurn = toAct.includes(seat ?? -1);
  const button = picked ? (
    <Button primary onTap={() => play(picked)}>
      {picked.charAt(0).toUpperCase() + picked.slice(1)}
    </Button>
  ) : (
    <Button dim onTap={() => table.explain(t("First tap one of your actions."))}>
      {t("Choose an action")}
    </Button>
  );
  return (
    <Stage
      table={table}
      chip={() => null}
      headline={
        isMyTurn
          ? t("Your turn.")
          : t("{party, select, one {{who, name} is to play.} other {{who, name} are to play.}}", {
              who: voice.group(toAct),
              party: voice.party(toAct),
            })
      }
      detail={legal.length > 0 && t("Choose an action, then confirm it.")}
      actions={legal.length > 0 && button}
    >
      <div class="plain">
        <Scores table={table} />
        <Board text={view._board} names={namesOf(table.seats)} />
        {legal.length > 0 && (
          <Actions
            legal={legal}
            picked={picked}
            takesFocus={playedByKeys.current}
            onTap={(action) => (action === picked ? play(action) : choose(action))}
          />
        )}
      </div>
    </Stage>
  );
}

function ReviewBoard({ table, seat }: ReviewBoardProps<PlainView, PlainEvent>) {
  return (
    <div class="plain">
      <Scores table={table} />
      <Board text={table.view._boards?.[seat] ?? ""} names={namesOf(table.seats)} />
    </div>
  );
}

function Scores({ table }: { table: PlainTable }) {
  const { result, voice, view } = table;
  if (!result) return null;
  return (
    <div class="results">
      {[...result.scores.entries()]
        .sort(([, a], [, b]) => b - a)
        .map(([seat, points]) => (
          <Result
            key={seat}
            name={voice.name(seat)}
            face={<SeatFace table={table} seat={seat} />}
            points={points}
            won={result.winners.includes(seat)}
            hasResigned={resignedIn(view).includes(seat)}
          />
        ))}
    </div>
  );
}

const WHEEL = ["red", "orange", "yellow", "green", "blue", "purple"];
/** A line break inside a sentence: the next line is neither indented nor an item of a list. */
const SOFT_BREAK = /\n(?![-*•] |\d+[.)] |\s)/g;

/** Draws three cards, in colours that the id picks. The middle one shows the title's initial. */
function Picture({ id, title }: { id: string; title: string }) {
  const first = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <svg viewBox="-110 -62 220 124" aria-hidden="true">
      {[-1, 1, 0].map((place) => {
        const colour = WHEEL[(first + 2 * place) % WHEEL.length] as string;
        return (
          <g key={place} transform={`rotate(${place * 17} 0 150)`}>
            <rect
              x="-33"
              y="-52"
              width="66"
              height="94"
              rx="8"
              fill={fillOf(colour)}
              stroke="#10131c"
              stroke-width="2"
            />
            <Marks colour={colour} x={place * 14} y={-39} size={9} />
            {!place && (
              <text font-size="42" fill={inkOn(colour)}>
                {[...title][0]}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

function Rules({ text }: { text: string }) {
  return (
    <div class="plain-rules">
      {text.split(/\n\s*\n/).map((paragraph, at) => (
        <p key={at}>{paragraph.replace(SOFT_BREAK, " ")}</p>
      ))}
    </div>
  );
}
