/** The exchanges that the hand allows, and how near it is to a white. */

import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { BLACK, CardIcon } from "../pieces/cards";
import { GIVE, may, type PickProps } from "./picks";
import { cheapestPurchase, type Hand, nearestPrice, slotsOf } from "./prices";

export function Offers(props: PickProps & { hand: Hand }) {
  const { table, picked, onPick } = props;
  const offers = Object.entries({
    purge: table.options.purge_draw ? t("Trade blacks") : t("Drop blacks"),
    negate: t("Discard a black"),
    [GIVE]: t("Give a black"),
  }).filter(([verb]) => may(table.legal, verb));
  return (
    <div class={classes("offers", { crowded: offers.length > 1 })}>
      <WhiteOffer {...props} />
      {offers.map(([verb, words]) => (
        <Button
          key={verb}
          kind="exchange shed"
          pressed={picked?.startsWith(verb) ?? false}
          onTap={() => onPick(verb)}
        >
          <CardIcon card={BLACK} />
          <span>{words}</span>
        </Button>
      ))}
    </div>
  );
}

function WhiteOffer({ table, hand, picked, onPick }: PickProps & { hand: Hand }) {
  const offered = cheapestPurchase(table.legal, table.options);
  const isPicked = picked?.startsWith("buy") ?? false;
  const { options } = table;
  const { paid, lacking } = nearestPrice(hand, options);
  const shown = (isPicked ? picked : offered)?.split(" ")[1] ?? paid;
  if (!table.view.supply) return <p class="goal">{t("No whites are left to buy.")}</p>;
  const slots = slotsOf(shown, hand, options);
  const help = t(
    `Collect {price, plural, one {one} other {{price, spelt}}} of one colour, or one of each, and
    you can buy a white.`,
    { price: options.price },
  );
  const title = lacking.length
    ? t("[still needed] {count, plural, one {# card} other {# cards}} from a white", {
        count: lacking.length,
      })
    : t("Enough for a white");
  return (
    <Button
      kind={offered ? "goal exchange" : "goal"}
      pressed={offered ? isPicked : undefined}
      onTap={() => {
        if (offered) onPick(offered);
        else if (lacking.length) table.explain(help);
        else table.explainWhyNot(`buy ${paid}`);
      }}
    >
      <span class="slots" style={{ "--count": slots.length }}>
        {slots.map(({ card, isHeld }, at) => (
          <span key={at} class={isHeld ? undefined : "lacking"}>
            <CardIcon card={card} />
          </span>
        ))}
      </span>
      <span class="goal-words">
        <b>{offered ? t("Buy a white") : title}</b>{" "}
        <small>{costOf(shown, lacking, options.price)}</small>
      </span>
      <CardIcon card="white" />
    </Button>
  );
}

function costOf(paid: string, lacking: string[], price: number): string {
  const count = lacking.length;
  if (count > 2)
    return t("[3 or more cards] {price, spelt, capital} alike, or one of each", { price });
  if (paid === "mixed")
    return count
      ? t("[cards] You need {lacking, colour}", { lacking })
      : t("[colour] One of each: 1 point");
  if (count)
    return t(
      "You need {count, plural, one {# more {card, colour}} other {# more {card, colour}s}}",
      { count, card: paid },
    );
  return t(
    `{price, plural, one {One {card, colour}} other {{price, spelt, capital} {card, colour}s}}:
    1 point`,
    { price, card: paid },
  );
}
