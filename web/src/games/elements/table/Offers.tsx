/** The exchanges that the hand allows, and how near it is to a white. */

import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/controls";
import { capital, counted, listed, numberWord, spelt } from "../../../ui/words";
import { BLACK, CardIcon } from "../pieces/cards";
import { GIVE, may, type PickProps } from "./picks";
import { cheapestPurchase, type Hand, nearestPrice, slotsOf } from "./prices";

export function Offers(props: PickProps & { hand: Hand }) {
  const { table, picked, onPick } = props;
  const offers = Object.entries({
    purge: table.options.purge_draw ? "Trade blacks" : "Drop blacks",
    negate: "Discard a black",
    [GIVE]: "Give a black",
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
  if (!table.view.supply) return <p class="goal">No whites are left to buy.</p>;
  const slots = slotsOf(shown, hand, options);
  const help = `Collect ${numberWord(options.price)} of one colour, or one of each, and you can buy a white.`;
  const title = lacking.length
    ? `${counted(lacking.length, "card")} from a white`
    : "Enough for a white";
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
        <b>{offered ? "Buy a white" : title}</b>{" "}
        <small>{costOf(shown, lacking, options.price)}</small>
      </span>
      <CardIcon card="white" />
    </Button>
  );
}

function costOf(paid: string, lacking: string[], price: number): string {
  if (!lacking.length)
    return paid === "mixed" ? "One of each: 1 point" : `${capital(spelt(price, paid))}: 1 point`;
  if (lacking.length > 2) return `${capital(numberWord(price))} alike, or one of each`;
  return paid === "mixed"
    ? `You need ${listed(lacking)}`
    : `You need ${counted(lacking.length, `more ${paid}`)}`;
}
