import { Button } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { Stage } from "../../../ui/table/Stage";
import { capital, counted } from "../../../ui/words";
import { trumpOf } from "../pieces/cards";
import type { ElementsTable } from "../types.gen";
import { Board } from "./Board";
import { Exchanges, GIVE, Hand } from "./Hand";
import { OwnScore, Rivals } from "./Players";
import { Results } from "./Results";

/** These actions get a button each, since they need no card or rival picked first. */
const BUTTON_VERBS = ["trump", "counter", "block", "withdraw", "concede", "take", "only", "end"];
const GIVING_UP = ["withdraw", "concede"];

/** These are the least obvious moves, so their buttons first show what they would do. */
function usesBlack(action: string): boolean {
  return action === "block" || action.startsWith("counter");
}

export function Table({ table }: { table: ElementsTable }) {
  const { view, seat, legal } = table;
  const [picked, setPicked] = useScopedState<string>(table.version);
  if (table.result) return <Results table={table} />;

  const [headline, detail] = promptOf(table);
  const buttons = legal.filter((action) => BUTTON_VERBS.includes(action.split(" ")[0] ?? ""));
  const mustPick = legal.length > 0 && !buttons.length;
  const actions = picked ? (
    <>
      <Button onTap={() => setPicked(null)}>Back</Button>
      <Button
        primary
        dim={picked === GIVE}
        onTap={() =>
          picked === GIVE ? table.explain("Tap the rival who gets your black.") : table.play(picked)
        }
      >
        {picked === GIVE ? "Pick a rival" : labelOf(picked, table)}
      </Button>
    </>
  ) : mustPick ? (
    <Button
      dim
      onTap={() => table.explain(table.cue?.nudge ?? "First tap a colour card in your hand.")}
    >
      {table.cue ? "Tap what is lit" : "Pick a card"}
    </Button>
  ) : (
    buttons.map((action, at) => {
      const isObvious =
        legal.length === 1 || (at === 0 && action !== "end" && !GIVING_UP.includes(action));
      return (
        <Button
          key={action}
          primary={isObvious}
          onTap={() => (usesBlack(action) ? setPicked(action) : table.play(action))}
        >
          {labelOf(action, table)}
        </Button>
      );
    })
  );

  const player = seat === null ? undefined : view.players[seat];
  const choice = { table, picked, onPick: setPicked };
  return (
    <Stage
      table={table}
      headline={headline}
      detail={(picked && consequenceOf(picked, table)) || detail}
      actions={actions}
    >
      <div class="elements">
        <Rivals {...choice} verb={picked?.startsWith(GIVE) ? GIVE : "attack"} />
        <Board {...choice} />
        {player?.hand && (
          <>
            <Exchanges {...choice} />
            <Hand {...choice} hand={player.hand} />
            <OwnScore table={table} player={player} />
          </>
        )}
      </div>
    </Stage>
  );
}

type Prompt = [headline: string, detail: string];

function promptOf(table: ElementsTable): Prompt {
  const { view, seat, toAct, voice, legal } = table;
  const { combat } = view;
  const actor = toAct[0] ?? 0;
  if (actor !== seat) {
    if (!combat)
      return [`${voice.possessive(actor)} ${view.phase === "closing" ? "closing " : ""}turn.`, ""];
    const duty =
      combat.winner !== null ? "take a card" : combat.laid.length ? "answer" : "lay a card";
    return [
      `${voice.says(combat.attacker, "attack")} ${voice.whom(combat.defender)}.`,
      `${voice.name(actor)} must ${duty}.`,
    ];
  }
  const may = (verb: string) => legal.some((action) => action.startsWith(verb));
  if (combat) return combatPrompt(table, may);
  if (may("discard") || may("only blacks")) {
    return [
      "Your hand is over the limit.",
      `Discard colour cards until you hold ${table.options.hand_limit}.`,
    ];
  }
  const mayExchange = ["buy", "purge", "negate"].some(may);
  if (view.phase === "closing")
    return [
      "Your closing turn.",
      mayExchange ? "Make your last exchanges." : "You have nothing left to exchange.",
    ];
  const headline = view.deck_size ? "Your turn." : "Your turn, and the deck is empty.";
  if (mayExchange)
    return [
      headline,
      may("attack")
        ? "Pick an exchange, attack a rival, or end your turn."
        : "Pick an exchange, or end your turn.",
    ];
  return [
    headline,
    may("attack")
      ? "Tap a rival to fight for a card, or end your turn."
      : "You can neither exchange nor attack this time.",
  ];
}

function combatPrompt(
  { view: { combat }, voice }: ElementsTable,
  may: (verb: string) => boolean,
): Prompt {
  if (!combat || may("take"))
    return ["You won the combat.", "Take one of the cards that your rival laid."];
  const latest = combat.laid.at(-1);
  if (!latest) {
    return [
      `${voice.name(combat.attacker)} attacks you.`,
      may("lay")
        ? "Lay a colour card. If it is beaten, you may lose it."
        : "You hold only blacks, so there is no fight.",
    ];
  }
  const trump = trumpOf(latest.card);
  const headline =
    combat.laid.length === 1
      ? `${voice.name(latest.seat)} laid ${latest.card}.`
      : `${capital(latest.card)} beats your card.`;
  const ways = [
    may("trump") && `beat it with ${trump}`,
    may("counter") && `counter with black and ${trump}`,
    may("block") && "block with a black",
  ].filter(Boolean);
  const last = may("withdraw") ? "withdraw" : "concede a card";
  return [
    headline,
    capital(ways.length ? `${ways.join(", ")}, or ${last}.` : `you cannot beat it, so ${last}.`),
  ];
}

function labelOf(action: string, { voice }: ElementsTable): string {
  const [verb = "", target = ""] = action.split(" ");
  const rival = voice.shortened().name(Number(target));
  const labels: Record<string, string> = {
    buy: "Buy a white",
    purge: "Trade the blacks",
    negate: "Discard a black",
    give: `Give ${rival} a black`,
    attack: `Attack ${rival}`,
    end: "End turn",
    only: "Show my blacks",
    trump: `Beat it with ${target}`,
    counter: "Counter",
  };
  return labels[verb] ?? capital(action);
}

function consequenceOf(
  action: string,
  { options, view, seat, voice, legal }: ElementsTable,
): string | undefined {
  const [verb, target = ""] = action.split(" ");
  const white =
    options.negate === "spend"
      ? "A white goes back to the supply"
      : "A white turns sideways, and still scores";
  const own = view.players[seat ?? 0];
  const blacks = own?.hand?.black ?? 0;
  const losesTarget = view.players.some(
    ({ whites }, rival) => whites === own?.whites && legal.includes(`attack ${rival}`),
  );
  switch (verb) {
    case "buy":
      return losesTarget
        ? "A white scores a point, but you can attack only those with as many."
        : `${target === "mixed" ? "One card of each colour" : `Four ${target}s`} for a white, which is worth a point.`;
    case "purge":
      return "Discard four blacks, and draw two cards.";
    case "negate":
      return `${white}. You keep ${counted(blacks - 1, "black")}.`;
    case GIVE:
      return target
        ? `${white}. The black costs ${voice.whom(Number(target))} a point.`
        : "Tap the rival who gets your black.";
    case "attack":
      return "They lay a card; beat it, and it may be yours. This ends your turn.";
    case "lay":
    case "trump":
    case "counter":
      return `Only ${trumpOf(target)} beats your ${target}. If you lose, they take a card that you laid.`;
    case "block":
      return `Nobody wins, and ${options.discard_block ? "your black is discarded" : "every card goes back"}.`;
  }
}
