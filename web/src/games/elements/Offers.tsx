import { Button } from "../../ui/Button";
import { BACK, BLACK, Mini, Minis, priceOf, times } from "./cards";
import type { ElementsTable } from "./narration";

/** Stands for giving a black to a rival who has yet to be chosen. */
export const GIVE = "give";
const PRICE = "Collect four of one colour, or one of each, and you can buy a white.";

interface Props {
  table: ElementsTable;
  picked: string | null;
  onPick(action: string): void;
}

/** The exchanges that the hand allows, each drawn as what goes and what comes. */
export function Offers({ table, picked, onPick }: Props) {
  const actions = new Set(table.legal.map((action) => (action.startsWith(GIVE) ? GIVE : action)));
  const offers = [...actions].flatMap((action) => {
    const offer = offerOf(action);
    return offer ? [{ action, ...offer }] : [];
  });
  return (
    <div class="offers">
      {offers.map(({ action, label, cost, gain }) => (
        <Button
          key={action}
          kind="offer"
          label={label}
          pressed={picked?.startsWith(action) ?? false}
          onTap={() => onPick(action)}
        >
          <Minis cards={cost} />→{gain}
        </Button>
      ))}
      {!offers.length && !table.view.combat && table.view.supply > 0 && (
        <Button kind="price" onTap={() => table.explain(PRICE)}>
          <Minis cards={times(4, "red")} /> or <Minis cards={priceOf("mixed")} /> buys{" "}
          <Mini card="white" /> (1 point)
        </Button>
      )}
    </div>
  );
}

function offerOf(action: string) {
  const [verb, paid = ""] = action.split(" ");
  switch (verb) {
    case "buy":
      return {
        label: `Trade ${paid === "mixed" ? "one of each colour" : `four ${paid}s`} for a white`,
        cost: priceOf(paid),
        gain: <Mini card="white" />,
      };
    case "purge":
      return {
        label: "Trade four blacks for two cards",
        cost: times(4, BLACK),
        gain: <Minis cards={times(2, BACK)} />,
      };
    case "negate":
      return { label: "Use a white to discard a black", cost: [BLACK], gain: " discard" };
    case GIVE:
      return { label: "Use a white to give a black to a rival", cost: [BLACK], gain: " a rival" };
  }
}
