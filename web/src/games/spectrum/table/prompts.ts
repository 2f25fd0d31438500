/** What the table tells a player to do, and who acts next. */
import { t } from "../../../locales";
import { modifierOf } from "../pieces/modifiers";
import { faceOf } from "../pieces/tiles";
import type { SpectrumTable } from "../types.gen";
import type { Choice } from "./choices";

/** Says whose modifier chance comes next. The designer found that new players lose track of it. */
export function turnOrderOf({ view, voice, options }: SpectrumTable): string {
  const after = (seat: number) =>
    view.seats[(view.seats.indexOf(seat) + 1) % view.seats.length] ?? 0;
  const isChance = view.phase === "modify";
  const [mover, modifierSeat] = isChance
    ? [after(view.mover), after(view.modifier_seat)]
    : [view.mover, view.modifier_seat];
  const short = voice.shortened();
  const [placer, next] = [short.who(mover), short.who(modifierSeat)];
  if (!options.modifiers_each)
    return t(
      "{placer, select, You {You place} other {{placer, player} places}}. There are no modifiers.",
      { placer },
    );
  const order = view.players[modifierSeat]?.modifiers.length
    ? t(
        `{placer, select, You {You place} other {{placer, player} places}}, then
        {next, select, You {you} other {{next, player}}} may add a modifier.`,
        { placer, next },
      )
    : t(
        `{placer, select, You {You place} other {{placer, player} places}}, and
        {next, select, You {your} other {{next, player}'s}} modifiers are spent.`,
        { placer, next },
      );
  return isChance ? t("[a sentence about the next turn follows] Next: {order}", { order }) : order;
}

export function promptOf(
  table: SpectrumTable,
  isPassed: boolean,
  held: string | null,
  picked?: Choice,
): [headline: string, detail: string] {
  const { view, seat, toAct, voice, legal } = table;
  const actor = toAct[0] ?? 0;
  const who = voice.who(actor);
  const isChance = view.phase === "modify";
  const whoActs = isChance
    ? t("{who, select, You {Your modifier chance.} other {{who, player}'s modifier chance.}}", {
        who,
      })
    : t("{who, select, You {Your turn.} other {{who, player}'s turn.}}", { who });
  if (actor !== seat || !legal.length) return [whoActs, ""];
  if (isPassed) return [whoActs, t("[“it” is a modifier chance] Passing it, as you asked.")];
  if (isChance) {
    if (!held) return [whoActs, t("Pick a modifier to hide in a tile, or pass.")];
    return [
      picked
        ? t("[“it” is a modifier] Hide it in this tile?")
        : t("[“it” is a modifier] Tap a tile to hide it in."),
      modifierOf(held)?.effect ?? "",
    ];
  }
  const remedy = remedyOf(legal);
  if (remedy) return [t("No tile of yours fits."), remedy];
  const { colour, value } = faceOf(held ?? "");
  return [
    t("Your turn: place the {colour, colour} {value, number}.", { colour, value }),
    picked ? consequenceOf(picked, table.options.group_size) : whereToTap(legal),
  ];
}

/** Says what a player must do if they cannot place. */
function remedyOf(legal: string[]): string | undefined {
  if (legal[0]?.startsWith("discard"))
    return t("[“one” is a tile] Pick one to put under your stack, and you draw another.");
  if (legal.includes("draw")) return t("[“one” is a tile] Draw one from the pool.");
  if (legal.includes("skip"))
    return t("[“none” is no tiles] There are none to draw, so you miss this turn.");
}

function whereToTap(legal: string[]): string {
  const tiles = new Set(legal.map((action) => action.split(" at ")[0]));
  return tiles.size > 1
    ? t("Tap a lit cell, or pick another tile.")
    : t("Tap a lit cell: only this tile fits, in {ways, plural, one {# way} other {# ways}}.", {
        ways: legal.length,
      });
}

function consequenceOf({ declared, collects, value, modifiers }: Choice, size: number): string {
  if (declared) return t("Choose which colour the blacks take.");
  if (!collects.length)
    return t(
      "[“it” is a tile] It collects nothing: that takes {size, spelt} of a colour or number.",
      { size },
    );
  return t(
    `[“it” is a tile] There it collects {tiles, plural, one {# tile} other {# tiles}} worth
    {value, number}{modifiers, plural, =0 {} one {, with # modifier inside}
    other {, with # modifiers inside}}.`,
    { tiles: collects.length, value, modifiers },
  );
}
