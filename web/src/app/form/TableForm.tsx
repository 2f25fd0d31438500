import "../form.css";
import { Segments } from "../../ui/Button";
import { useChoice } from "../../ui/hooks";
import { request } from "../api";
import { useAsking, useLoaded } from "../asking";
import { botWords, type Game, HUMAN, recommendedOptions } from "../games";
import { MAX_NAME, NameField } from "../NameField";
import { OptionField } from "../OptionField";
import { optionsInForce, type Value } from "../options";
import { Refused } from "../Page";
import { TurnClock } from "../room/TurnClock";
import type { Order } from "../seats";
import type { OptionListing } from "../server.gen";
import { Components } from "./Components";
import { Presets } from "./Presets";
import { type Form, preselectedFor, SHARER } from "./state";

interface Props {
  game: Game;
  form: Form;
  /** Whether it is for the people of a room, who have their names and their link. */
  isInRoom?: boolean;
  note?: string;
  onChange(form: Form): void;
  onOrder(order: Order): Promise<void>;
}

export function TableForm({ game, form, isInRoom, note, onChange: setForm, onOrder }: Props) {
  const { seats, names = {}, turnClock = 0 } = form;
  const hasFriends = seats.includes(HUMAN, 1);
  const preselected = preselectedFor(game, seats);
  const recommended = form.isRecommended ? recommendedOptions(game, seats.length) : {};
  const options = { ...preselected, ...recommended, ...form.options };
  const table = { game: game.id, options, seats: seats.map((k) => (k === SHARER ? HUMAN : k)) };
  const asked = JSON.stringify(table);
  const [warned, fault] = useLoaded(asked, () =>
    request<{ caution: string | null }>("POST", "caution", { body: table }),
  );
  const [refusal, setRefusal] = useChoice<string>(asked);
  const [ask] = useAsking(setRefusal);
  const setSeats = (count: number, kindOf: (seat: number) => string | undefined) =>
    setForm({ ...form, seats: Array.from({ length: count }, (_, at) => kindOf(at) ?? HUMAN) });
  const kinds: [string, string][] = [
    [HUMAN, "Friend"],
    [SHARER, "This device"],
    ...[...game.bots, ...game.own_bots].map((level): [string, string] => [level, botWords(level)]),
  ];
  const submit = (event: Event) => {
    event.preventDefault();
    const shared = seats.flatMap((kind, at) => (kind === SHARER ? [at] : []));
    const sharers = shared.map((at) => names[at] ?? "");
    ask(() => onOrder({ ...table, sharers, sharer_seats: shared, turn_clock: turnClock }));
  };
  const setOption = (name: string, value: Value) =>
    setForm({ ...form, options: { ...form.options, [name]: value } });
  const field = (option: OptionListing) => (
    <OptionField
      key={option.name}
      option={option}
      value={options[option.name] ?? option.default}
      onChange={(value) => setOption(option.name, value)}
    />
  );
  const chosen = { ...options, players: seats.length };
  const list = game.options.find((each) => each.is_list);
  const fields = optionsInForce(game, chosen).filter((each) => !each.is_list);
  const deal = fields.filter(({ name }) => list && game.drawn.dealOptions?.includes(name));

  return (
    <form class="columns" onSubmit={submit}>
      <section class="panel">
        <h2 class="large">Who plays</h2>
        {!isInRoom && <NameField />}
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
        <Presets
          game={game}
          options={chosen}
          preselected={preselected}
          note={note}
          onChoose={(change) => setForm({ ...form, ...change })}
        />
        {fields.filter((each) => !deal.includes(each)).map(field)}
        <TurnClock seconds={turnClock} onChange={(now) => setForm({ ...form, turnClock: now })} />
        {list && (
          <Components
            game={game}
            list={list}
            options={chosen}
            onList={(value) => setOption(list.name, value)}
          >
            {deal.map(field)}
          </Components>
        )}
      </section>
      <div class="submit">
        {warned?.caution && <p class="note">{warned.caution}</p>}
        <Refused message={fault ?? refusal} />
        <button type="submit" class="button primary">
          {hasFriends ? `Open the table${isInRoom ? "" : " and invite"}` : "Start the game"}
        </button>
      </div>
    </form>
  );
}
