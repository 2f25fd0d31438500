import "./form.css";
import { useEffect, useState } from "preact/hooks";
import { Segments } from "../ui/Button";
import { useKept } from "../ui/kept";
import { request } from "./api";
import { useAsking } from "./asking";
import { botWords, type Game, HUMAN, partyOptions } from "./games";
import { NameField } from "./NameField";
import { OptionField, optionsInForce } from "./OptionField";
import { Bar, Refused } from "./Page";
import { Link } from "./router";
import { type Order, openTable } from "./seats";

interface Form {
  seats: string[];
  /** Only what the player set. The rest follow who plays. */
  options: Order["options"];
}

export function NewTable({ game }: { game: Game }) {
  const blank = { seats: Array(game.players).fill(HUMAN), options: {} };
  const [form, setForm] = useKept<Form>(`form.${game.id}`, blank);
  const { seats } = form;
  const hasFriends = seats.includes(HUMAN, 1);
  const preselected = { ...partyOptions(game, seats.length), ...(hasFriends ? {} : game.alone) };
  const options = { ...preselected, ...form.options };
  const order = { game: game.id, options, seats };
  const caution = useCaution(order);
  const [ask, refusal] = useAsking();
  const setSeats = (count: number, kindOf: (seat: number) => string | undefined) =>
    setForm({ ...form, seats: Array.from({ length: count }, (_, at) => kindOf(at) ?? HUMAN) });
  const kinds: [string, string][] = [
    [HUMAN, "Friend"],
    ...game.bots.map((level): [string, string] => [level, botWords(level)]),
  ];
  const submit = (event: Event) => {
    event.preventDefault();
    ask(() => openTable(order));
  };

  return (
    <>
      <Bar title={game.title}>
        <Link to={`/rules/${game.id}`}>Rules</Link>
      </Bar>
      <main class="page">
        <form class="columns" onSubmit={submit}>
          <section class="panel">
            <h2 class="large">Who plays</h2>
            <NameField />
            <div class="field">
              <span>Players</span>
              <Segments
                label="Players"
                choices={game.parties.map(({ players }) => [players, String(players)])}
                chosen={seats.length}
                onChoose={(count) => setSeats(count, (at) => seats[at])}
              />
            </div>
            {seats.slice(1).map((kind, index) => (
              <div class="field" key={index}>
                <span>Seat {index + 2}</span>
                <Segments
                  label={`Seat ${index + 2}`}
                  choices={kinds}
                  chosen={kind}
                  onChoose={(now) =>
                    setSeats(seats.length, (at) => (at === index + 1 ? now : seats[at]))
                  }
                />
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
                  setForm({ seats, options: { ...form.options, [option.name]: value } })
                }
              />
            ))}
          </section>
          <div class="submit">
            {caution && <p class="note">{caution}</p>}
            <Refused message={refusal} />
            <button type="submit" class="button primary">
              {hasFriends ? "Open the table and invite" : "Start the game"}
            </button>
          </div>
        </form>
      </main>
    </>
  );
}

function useCaution(order: Order): string | null {
  const [caution, setCaution] = useState<string | null>(null);
  useEffect(() => {
    let isCurrent = true;
    request<{ caution: string | null }>("POST", "caution", { body: order }).then(
      (reply) => isCurrent && setCaution(reply.caution),
      () => isCurrent && setCaution(null),
    );
    return () => {
      isCurrent = false;
    };
  }, [JSON.stringify(order)]);
  return caution;
}
