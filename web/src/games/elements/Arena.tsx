/** The middle of the table: a combat, or else the piles and the latest exchange. */
import { classes } from "../../ui/classes";
import { useIsRecent } from "../../ui/hooks";
import { Surface } from "../../ui/Surface";
import { Touch } from "../../ui/Touch";
import { listed } from "../../ui/words";
import { BACK, BLACK, Card, Cycle, Fan, priceOf, times, trumpOf } from "./cards";
import { type Fight, fightsIn } from "./fights";
import { type ElementsEvent, type ElementsTable, inWords } from "./narration";

const BOX = "-172 0 344 172";
const DEEDS = ["buy", "purge", "negate", "discard", "attack"];
/** How far the card that is won slides toward its winner. */
const TAKEN_TO = 140;
const NEWS_FOR = 2500;
const PILES: Record<string, string> = {
  Deck: "Each turn starts with a card from the deck. It is drawn for you.",
  Whites: "Each white scores a point. Buy one with four of a colour, or one of each.",
  Discards: "Spent cards go here.",
};

interface Props {
  table: ElementsTable;
  /** The action that the player has picked and not yet played. */
  picked: string | null;
  onPick(action: string): void;
}

export function Arena({ table, picked, onPick }: Props) {
  const { events, view, seat } = table;
  const deed = events.findLast((event) => DEEDS.includes(event.type));
  // A finished deed stays while it is the news, but soon gives way to the player's own turn.
  const isOwnTurn = seat !== null && table.toAct.includes(seat);
  const mayStay = useIsRecent(table.version, NEWS_FOR) || !isOwnTurn;
  const isNews = (n = 0) => mayStay && n >= (table.fresh[0]?.n ?? Number.POSITIVE_INFINITY);
  const fight = deed?.type === "attack" ? fightsIn(events.slice(deed.n - 1))[0] : undefined;
  const [verb, target] = picked?.split(" ") ?? [];
  let scene = <Piles table={table} />;
  if (verb === "attack" && seat !== null) {
    scene = (
      <Combat
        table={table}
        fight={{ attacker: seat, defender: Number(target), laid: [], events: [] }}
        picked={null}
        onPick={onPick}
      />
    );
  } else if (fight && (view.combat || isNews(fight.events.at(-1)?.n))) {
    scene = <Combat key={deed?.n} table={table} fight={fight} picked={picked} onPick={onPick} />;
  } else if (deed && isNews(deed.n)) {
    scene = <Exchange key={deed.n} table={table} deed={deed} />;
  }
  return (
    <div class="arena">
      <Surface viewBox={BOX} label="The middle of the table">
        {scene}
      </Surface>
    </div>
  );
}

function Piles({ table: { view, explain } }: { table: ElementsTable }) {
  const discards = Object.entries(view.discards).filter(([, count]) => count > 0);
  const piles: [string, number, string[]][] = [
    ["Deck", view.deck_size, times(Math.min(view.deck_size, 3), BACK)],
    ["Whites", view.supply, times(Math.min(view.supply, 3), "white")],
    [
      "Discards",
      discards.reduce((sum, [, count]) => sum + count, 0),
      discards.map(([card]) => card),
    ],
  ];
  return (
    <g class="scene">
      {piles.map(([name, count, cards], at) => (
        <Touch
          key={name}
          kind="pile"
          label={`${name}: ${count}${name === "Discards" && count ? `, ${listed(discards.map(([card, n]) => `${n} ${card}`))}` : ""}`}
          onTap={() => explain(PILES[name] ?? "")}
          transform={`translate(${(at - 1) * 104} 62)`}
        >
          <rect class="glow" x="-44" y="-46" width="88" height="114" rx="10" />
          <g transform="scale(0.9)">
            {cards.length ? (
              <Fan cards={cards} spread={at < 2 ? 3 : 7} turn={at < 2 ? 0 : 5} />
            ) : (
              <Space />
            )}
          </g>
          <text class="caption" y="56" font-size="12">
            {name} <tspan class="count">{count}</tspan>
          </text>
        </Touch>
      ))}
      <g transform="translate(0 150)">
        <Cycle />
      </g>
    </g>
  );
}

function Space() {
  return <rect class="space" x="-30" y="-43" width="60" height="86" rx="7" />;
}

function Exchange({ table, deed }: { table: ElementsTable; deed: ElementsEvent }) {
  let [given, gained]: [string[], string[]] = [[], []];
  if (deed.type === "buy") [given, gained] = [priceOf(deed.paid), ["white"]];
  if (deed.type === "purge") [given, gained] = [times(4, BLACK), times(2, BACK)];
  if (deed.type === "negate") given = ["white", BLACK];
  if (deed.type === "discard") given = [deed.card];
  const taker =
    deed.type === "negate" && deed.to !== null ? table.voice.shortened().name(deed.to) : "Discards";
  return (
    <g class="scene">
      <text class="side-name" y="22">
        {"seat" in deed && table.voice.shortened().name(deed.seat)}
      </text>
      <g transform="translate(-72 98)">
        <g class="paid">
          <Fan cards={given} spread={20} turn={6} />
        </g>
      </g>
      <path class="arrow" d="M8 98h30m-9-8 9 8-9 8" />
      <g transform="translate(96 98)">
        <g class="gained">
          {gained.length ? (
            <Fan cards={gained} spread={20} />
          ) : (
            <text class="side-name">{taker}</text>
          )}
        </g>
      </g>
    </g>
  );
}

function Combat({ table, fight, picked, onPick }: Props & { fight: Fight }) {
  const { voice, seat, legal } = table;
  const sides =
    fight.attacker === seat ? [fight.attacker, fight.defender] : [fight.defender, fight.attacker];
  const [verb, colour = ""] = picked?.split(" ") ?? [];
  const adding =
    { lay: [colour], trump: [colour], counter: [BLACK, colour], block: [BLACK] }[verb ?? ""] ?? [];
  const laid = [
    ...fight.laid.map((each) => ({ ...each, isPicked: false })),
    ...adding.map((card) => ({ seat: seat ?? 0, card, isPicked: true })),
  ];
  const colours = laid.filter((each) => each.card !== BLACK);
  const latest = colours.at(-1);
  const isOpen = !fight.end && table.view.combat?.winner == null;
  const leader = fight.end?.type === "block" ? null : colours.length > 1 ? latest?.seat : null;

  return (
    <g class="scene">
      {sides.map((side, at) => {
        const cards = laid.filter((each) => each.seat === side);
        const step = Math.min(30, 62 / Math.max(cards.length - 1, 1));
        return (
          <g key={side} transform={`translate(${at ? 96 : -96})`}>
            <text class="side-name" y="17">
              {voice.shortened().name(side)} {side === fight.attacker ? "attack" : "defend"}
              {side === seat ? "" : "s"}
            </text>
            {!cards.length && (
              <g transform="translate(0 80)">
                <Space />
              </g>
            )}
            {cards.map(({ card, isPicked }, index) => {
              const offset = index - (cards.length - 1) / 2;
              const action = `take ${card}`;
              const isSpoil = side !== seat && legal.includes(action);
              const { end } = fight;
              const first = cards.findIndex((each) => each.card === card) === index;
              const isTaken =
                end?.type === "take" && end.loser === side && end.card === card && first;
              const across = isTaken ? (at ? -TAKEN_TO : TAKEN_TO) : 0;
              return (
                <g
                  key={index}
                  class="fanned"
                  style={{
                    transform: `translate(${offset * step + across}px, 80px) rotate(${offset * 4 + (at ? 2 : -2)}deg)`,
                  }}
                >
                  <Touch
                    kind={classes("laid", { preview: isPicked, "from-hand": side === seat })}
                    label={`${voice.name(side)} laid ${card}`}
                    lit={isSpoil}
                    chosen={isSpoil && picked === action}
                    onTap={() =>
                      isSpoil
                        ? onPick(action)
                        : table.explain(
                            card === BLACK
                              ? "A black blocks, or pays for a counter."
                              : `Only ${trumpOf(card)} beats ${card}.`,
                          )
                    }
                  >
                    <rect class="glow" x="-34" y="-47" width="68" height="94" rx="10" />
                    <Card card={card} />
                  </Touch>
                </g>
              );
            })}
          </g>
        );
      })}
      {leader != null && fight.end?.type !== "take" && (
        <g transform="translate(0 74)">
          <path
            class="arrow"
            d="M-11 0h22m-8-7 8 7-8 7"
            transform={leader === sides[0] ? undefined : "scale(-1 1)"}
          />
          <text class="side-name" y="20">
            beats
          </text>
        </g>
      )}
      {fight.end ? (
        <text class="side-name" y="150">
          {inWords(fight.end, voice.shortened())}
        </text>
      ) : (
        <g transform="translate(0 150)">
          <Cycle trumped={isOpen ? latest?.card : undefined} />
        </g>
      )}
    </g>
  );
}
