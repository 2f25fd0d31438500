/** A combat: each side's laid cards, with the trump cycle between them. */

import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { SeatFace } from "../../../ui/table/Players";
import { inWords, type LoggedCombat } from "../narration";
import { BLACK, CardPicture, coloursOf, trumpOf } from "../pieces/cards";
import { CYCLE_BOX, Swords, TrumpCycle } from "../pieces/TrumpCycle";
import type { PickProps } from "../table/picks";
import type { ElementsTable, Laid } from "../types.gen";

type Props = PickProps & { combat: LoggedCombat };

export function Combat(props: Props) {
  const { table, combat, picked } = props;
  const { seat } = table;
  const { attacker, defender, end } = combat;
  const [verb = "", colour = ""] = picked?.split(" ") ?? [];
  const adding = { lay: [colour], trump: [colour], counter: [BLACK, colour], block: [BLACK] }[verb];
  const laid = [...combat.laid, ...(adding ?? []).map((card) => ({ seat: seat ?? 0, card }))];
  const colours = combat.laid.filter((each) => each.card !== BLACK).map((each) => each.card);
  const isOpen = !end && table.view.combat?.winner == null;
  const isWatched = seat !== null && seat !== attacker && seat !== defender;
  const call = callOf(combat, isOpen, table);
  return (
    <div class={classes("combat", { watched: isWatched })}>
      {(seat === defender ? [defender, attacker] : [attacker, defender]).map((side) => (
        <Side key={side} {...props} side={side} laid={laid} />
      ))}
      <div class="clash">
        <svg viewBox={CYCLE_BOX} aria-hidden="true">
          <TrumpCycle
            colours={coloursOf(table.options)}
            trumped={colours.at(isOpen || colours.length < 2 ? -1 : -2)}
          />
        </svg>
        <Swords key={combat.laid.length} />
      </div>
      <p key={call} class={classes("combat-call", { decided: !isOpen })}>
        {call}
      </p>
    </div>
  );
}

/** Returns how the combat stands, in a few words. */
function callOf({ laid, events, end }: LoggedCombat, isOpen: boolean, table: ElementsTable) {
  const voice = table.voice.shortened();
  if (end?.type === "take")
    return t("[a card] {who, select, You {You win} other {{who, name} wins}} the {card, colour}!", {
      who: voice.who(end.seat),
      card: end.card,
    });
  if (end?.type === "block")
    return t("{who, select, You {You block!} other {{who, name} blocks!}}", {
      who: voice.who(end.seat),
    });
  const latest = laid.at(-1);
  const ending = end ?? events.at(-1);
  if (!isOpen && ending) return inWords(ending, voice, table.options);
  return latest ? whatBeats(latest.card, table) : t("The defender lays first.");
}

function whatBeats(card: string, { options }: ElementsTable): string {
  return t("Only {trump, colour} beats {card, colour}.", {
    trump: trumpOf(card, coloursOf(options)),
    card,
  });
}

function Side({
  table,
  combat,
  picked,
  onPick,
  side,
  laid,
}: Props & { side: number; laid: Laid[] }) {
  const { seat, legal, voice } = table;
  const { end } = combat;
  const who = voice.who(side);
  const cards = laid.flatMap((each, at) => (each.seat === side ? [{ card: each.card, at }] : []));
  const taken =
    end?.type === "take" && end.loser === side && cards.findLast(({ card }) => card === end.card);
  const winner = end?.type === "take" ? end.seat : table.view.combat?.winner;
  const top = laid.at(-1);
  const isBeaten = laid.length > 1 && top?.seat !== side && top?.card !== BLACK;
  const explain = (card: string) =>
    table.explain(
      card === BLACK ? t("A black blocks, or pays for a counter.") : whatBeats(card, table),
    );
  return (
    <div class={classes("fighter", { winner: winner === side, beaten: isBeaten })}>
      <p>
        <SeatFace table={table} seat={side} />
        <span>
          <b dir="auto">{voice.name(side)}</b>{" "}
          <small>{side === combat.attacker ? t("attacker") : t("defender")}</small>
        </span>
      </p>
      <div class="laid-cards" style={{ "--count": Math.max(cards.length, 2) }}>
        {cards.map(({ card, at }, index) => {
          const action = `take ${card}`;
          const lit = side !== seat && legal.includes(action);
          return (
            <button
              key={at}
              type="button"
              class={classes("laid roving", {
                lit,
                preview: at >= combat.laid.length,
                taken: taken && taken.at === at,
              })}
              style={{ "--offset": index - (cards.length - 1) / 2, "--order": at / laid.length }}
              data-laid={at}
              aria-label={
                lit
                  ? t("{who, player} laid {card, colour}, playable", { who, card })
                  : t("{who, player} laid {card, colour}", { who, card })
              }
              aria-pressed={lit ? picked === action : undefined}
              onClick={() => (lit ? onPick(action) : explain(card))}
            >
              <CardPicture card={card} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
