import { offline } from "../../app/edition";
import {
  type Game,
  type Options,
  optionsInForce,
  recommendedOptions,
  type Value,
  withLabels,
} from "../../app/games";
import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import { transport } from "../../transport";
import type { OptionListing, Snapshot } from "../../transport/calls.gen";
import { useAsking, useLoaded } from "../../transport/hooks";
import type { Order } from "../../transport/seats";
import { Button, NameField, OwnNameField, Segments } from "../../ui/controls";
import { useScopedState } from "../../ui/hooks";
import { HUMAN } from "../../ui/table/types";
import { Components } from "./Components";
import { type Form, preselectedFor, SHARER, useForm } from "./form";
import { leftOutWords } from "./leftOut";
import { OptionField, TurnClock } from "./OptionField";
import { SeatKind } from "./SeatKind";

interface Props {
  game: Game;
  /** What a link or the room's last game has filled in. */
  filledIn?: Form;
  /** The room's table, if this is its next game. Its people have their names and link. */
  room?: Snapshot;
  onOrder(order: Order): Promise<void>;
}

export function TableForm({ game, filledIn, room, onOrder }: Props) {
  const isInRoom = Boolean(room);
  const [form, setForm] = useForm(game, filledIn);
  const { seats, names = {}, turnClock = 0 } = form;
  const hasFriends = seats.includes(HUMAN, 1);
  const preselected = preselectedFor(game, seats);
  const recommended = form.isRecommended ? recommendedOptions(game, seats.length) : {};
  const options = { ...preselected, ...recommended, ...form.options };
  const table = { game: game.id, options, seats: seats.map((k) => (k === SHARER ? HUMAN : k)) };
  const tableJson = JSON.stringify(table);
  const [check, checkFailure] = useLoaded(tableJson, () => transport.call("caution", table));
  const [refusal, setRefusal] = useScopedState<string>(tableJson);
  const [ask] = useAsking(setRefusal);
  const setSeats = (count: number, kindOf: (seat: number) => string | undefined) =>
    setForm({ ...form, seats: Array.from({ length: count }, (_, at) => kindOf(at) ?? HUMAN) });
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
  const opening = isInRoom ? t("Open the table") : t("Open the table and invite");
  const chosen = { ...options, players: seats.length };
  const list = game.options.find((each) => each.is_list);
  const fields = optionsInForce(game, chosen).filter((each) => !each.is_list);
  const folded = fields.filter(({ name }) => list && game.ui.designersOptions?.includes(name));

  return (
    <form class="columns" onSubmit={submit}>
      {offline.OwnPhones && !isInRoom && <offline.OwnPhones game={game} options={chosen} />}
      <section class="panel">
        <h2 class="large">{t("Who plays")}</h2>
        {!isInRoom && <OwnNameField />}
        <div class="field">
          <span>{t("Players")}</span>
          <Segments
            label={t("Players")}
            choices={game.player_counts.map(({ players }) => [players, String(players)])}
            chosen={seats.length}
            onChoose={(count) => setSeats(count, (at) => seats[at])}
          />
        </div>
        {[...seats.entries()].slice(1).map(([seat, kind]) => (
          <div key={seat} class="seat-kind">
            <SeatKind
              game={game}
              label={t("Seat {number}", { number: seat + 1 })}
              kind={kind}
              onChoose={(now) => setSeats(seats.length, (at) => (at === seat ? now : seats[at]))}
            />
            {kind === SHARER && (
              <NameField
                label={t("Name")}
                aria-label={t("Name for seat {number}", { number: seat + 1 })}
                placeholder={t("Who shares this device")}
                value={names[seat] ?? ""}
                onChange={(name) => setForm({ ...form, names: { ...names, [seat]: name } })}
              />
            )}
          </div>
        ))}
        {room && (
          <div class="warning" role="status">
            {leftOutWords(room, form).map((words) => (
              <p key={words}>{words}</p>
            ))}
          </div>
        )}
      </section>
      <section class="panel">
        <h2 class="large">{t("Options")}</h2>
        <Presets
          game={game}
          options={chosen}
          preselected={preselected}
          note={filledIn && !isInRoom ? t("A link filled this form in.") : undefined}
          onChoose={(change) => setForm({ ...form, ...change })}
        />
        {fields.filter((each) => !folded.includes(each)).map(field)}
        <TurnClock seconds={turnClock} onChange={(now) => setForm({ ...form, turnClock: now })} />
        {list && (
          <Components
            game={game}
            list={list}
            options={chosen}
            onList={(value) => setOption(list.name, value)}
          >
            {folded.map(field)}
          </Components>
        )}
      </section>
      <div class="submit">
        {check?.caution && <p class="note">{check.caution}</p>}
        <ErrorMessage message={withLabels(game, checkFailure ?? refusal ?? "")} />
        <button type="submit" class="button primary">
          {hasFriends ? opening : t("Start the game")}
        </button>
      </div>
    </form>
  );
}

type Preset = "rulebook" | "recommended";

interface PresetsProps {
  game: Game;
  options: Options;
  /** The options that follow from who plays. They count as matching either preset. */
  preselected: Options;
  /** Replaces the advice to newcomers. */
  note?: string;
  onChoose(change: Pick<Form, "options" | "isRecommended">): void;
}

/** Lets the player switch between the rulebook's options and the recommended ones. */
function Presets({ game, options, preselected, note, onChoose }: PresetsProps) {
  const players = Number(options.players);
  const recommended = recommendedOptions(game, players);
  const advised = game.options.filter(({ name }) => name in recommended);
  const matches = (preset: Options) =>
    optionsInForce(game, options).every(({ name, default: usual, is_list }) => {
      const allowed = name in preset ? [preset[name]] : [usual, preselected[name]];
      return is_list || allowed.includes(options[name] ?? usual);
    });
  const isRecommended = advised.length > 0 && matches(recommended);
  const chosen = isRecommended ? "recommended" : matches({}) ? "rulebook" : null;
  const choose = (preset: Preset | null) => {
    const undone = advised.filter(({ name }) => preset === "rulebook" && name in preselected);
    // A list of components came from a file, so one tap must not throw it away.
    const lists = game.options.filter((each) => each.is_list);
    onChoose({
      options: Object.fromEntries([
        ...undone.map((each) => [each.name, each.default]),
        ...lists.map((each) => [each.name, options[each.name] ?? each.default]),
      ]),
      isRecommended: preset === "recommended",
    });
  };
  const advice =
    note ?? (chosen ? t("[the options] For a first game, leave these as they are.") : "");

  if (!advised.length) {
    return (
      <p class="note">
        {advice}{" "}
        {t(
          `For {players, plural, one {# player} other {# players}}, the rulebook's rules are the
          recommended ones.`,
          { players },
        )}{" "}
        {!chosen && (
          <Button kind="link" onTap={() => choose("rulebook")}>
            {t("[the rulebook's rules] Go back to them")}
          </Button>
        )}
      </p>
    );
  }
  return (
    <>
      <Segments<Preset | null>
        label={t("Rules to play by")}
        choices={[
          ["rulebook", t("Rulebook")],
          ["recommended", t("[rules] Recommended")],
        ]}
        chosen={chosen}
        onChoose={choose}
      />
      <p class="note">
        {advice} {!chosen && t("[neither Rulebook nor Recommended] These options match neither.")}{" "}
        {t("The recommendation comes from playtests between bots.")}
      </p>
    </>
  );
}
