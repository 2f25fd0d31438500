import "./form.css";
import { useState } from "preact/hooks";
import { Segments } from "../ui/Button";
import { useKept } from "../ui/kept";
import { request } from "./api";
import { useAsking, useLoaded } from "./asking";
import { botWords, type Game, HUMAN, partyOptions } from "./games";
import { MAX_NAME, NameField } from "./NameField";
import { OptionField, optionsInForce } from "./OptionField";
import { Bar, Refused } from "./Page";
import { TurnClock } from "./room/TurnClock";
import { Link } from "./router";
import { type Order, openTable } from "./seats";

/** A seat for someone who plays on this device too. */
const SHARER = "sharer";

interface Form {
  seats: string[];
  /** The sharers' names, by seat. */
  names?: Record<number, string>;
  /** Only what the player set. The rest follow who plays. */
  options: Order["options"];
  turnClock?: number;
}

/** Who is in the room already, besides the player. */
interface Party {
  friends: number;
  sharers: string[];
  turnClock: number;
}

export function NewTable({ game }: { game: Game }) {
  return (
    <>
      <Bar title={game.title}>
        <Link to={`/rules/${game.id}`}>Rules</Link>
      </Bar>
      <main class="page">
        <TableForm game={game} onOrder={openTable} />
      </main>
    </>
  );
}

/** A seat for each person present, as far as the game goes, and bots up to its least number. */
function formFor({ parties, default_bot }: Game, { friends, sharers, turnClock }: Party): Form {
  const people = [HUMAN, ...sharers.map(() => SHARER), ...Array(friends).fill(HUMAN)];
  const counts = parties.map(({ players }) => players);
  const count = counts.find((each) => each >= people.length) ?? Math.max(...counts);
  return {
    seats: Array.from({ length: count }, (_, at) => people[at] ?? default_bot),
    names: Object.fromEntries(sharers.map((name, at) => [at + 1, name])),
    options: {},
    turnClock,
  };
}

interface Props {
  game: Game;
  party?: Party;
  onOrder(order: Order): Promise<void>;
}

export function TableForm({ game, party, onOrder }: Props) {
  const blank = { seats: Array(game.players).fill(HUMAN), options: {} };
  const kept = useKept<Form>(`form.${game.id}`, blank);
  const passing = useState<Form>(party ? formFor(game, party) : blank);
  const [form, setForm] = party ? passing : kept;
  const { seats, names = {}, turnClock = 0 } = form;
  const hasFriends = seats.includes(HUMAN, 1);
  const isAlone = !hasFriends && !seats.includes(SHARER);
  const preselected = { ...partyOptions(game, seats.length), ...(isAlone ? game.alone : {}) };
  const options = { ...preselected, ...form.options };
  const table = { game: game.id, options, seats: seats.map((k) => (k === SHARER ? HUMAN : k)) };
  const [warned] = useLoaded(JSON.stringify(table), () =>
    request<{ caution: string | null }>("POST", "caution", { body: table }),
  );
  const [ask, refusal] = useAsking();
  const setSeats = (count: number, kindOf: (seat: number) => string | undefined) =>
    setForm({ ...form, seats: Array.from({ length: count }, (_, at) => kindOf(at) ?? HUMAN) });
  const kinds: [string, string][] = [
    [HUMAN, "Friend"],
    [SHARER, "This device"],
    ...game.bots.map((level): [string, string] => [level, botWords(level)]),
  ];
  const submit = (event: Event) => {
    event.preventDefault();
    const sharers = seats.flatMap((kind, at) => (kind === SHARER ? [names[at] ?? ""] : []));
    ask(() => onOrder({ ...table, sharers, turn_clock: turnClock }));
  };

  return (
    <form class="columns" onSubmit={submit}>
      <section class="panel">
        <h2 class="large">Who plays</h2>
        {!party && <NameField />}
        <div class="field">
          <span>Players</span>
          <Segments
            label="Players"
            choices={game.parties.map(({ players }) => [players, String(players)])}
            chosen={seats.length}
            onChoose={(count) => setSeats(count, (at) => seats[at])}
          />
        </div>
        {[...seats.entries()].slice(1).map(([seat, kind]) => (
          <div key={seat} class="seat-kind">
            <div class="field">
              <span>Seat {seat + 1}</span>
              <Segments
                label={`Seat ${seat + 1}`}
                choices={kinds}
                chosen={kind}
                onChoose={(now) => setSeats(seats.length, (at) => (at === seat ? now : seats[at]))}
              />
            </div>
            {kind === SHARER && (
              <label class="field">
                <span>Name</span>
                <input
                  type="text"
                  dir="auto"
                  maxLength={MAX_NAME}
                  aria-label={`Name for seat ${seat + 1}`}
                  placeholder="Who shares this device"
                  value={names[seat] ?? ""}
                  onInput={({ currentTarget }) =>
                    setForm({ ...form, names: { ...names, [seat]: currentTarget.value } })
                  }
                />
              </label>
            )}
          </div>
        ))}
      </section>
      <section class="panel">
        <h2 class="large">Options</h2>
        <p class="note">For a first game, leave these as they are.</p>
        {optionsInForce(game, { ...options, players: seats.length }).map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={options[option.name] ?? option.default}
            onChange={(value) =>
              setForm({ ...form, options: { ...form.options, [option.name]: value } })
            }
          />
        ))}
        <TurnClock seconds={turnClock} onChange={(now) => setForm({ ...form, turnClock: now })} />
      </section>
      <div class="submit">
        {warned?.caution && <p class="note">{warned.caution}</p>}
        <Refused message={refusal} />
        <button type="submit" class="button primary">
          {hasFriends ? `Open the table${party ? "" : " and invite"}` : "Start the game"}
        </button>
      </div>
    </form>
  );
}
