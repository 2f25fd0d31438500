/** The table of any game that has no drawing of its own. */
import "./plain.css";
import type { GameListing } from "../../app/server.gen";
import { linesOf } from "../../ui/Log";
import type { Drawn } from "../../ui/table";
import { counted } from "../../ui/words";
import { Picture, Rules } from "./Rules";
import { Opened, Table } from "./Table";
import type { PlainEvent, PlainView } from "./view";

export function plain(game: GameListing): Drawn<PlainView, PlainEvent> {
  const rivals = Number(game.short.players ?? game.players) - 1;
  const company = rivals ? `against ${counted(rivals, `${game.default_bot} bot`)}` : "on your own";
  const isShortened = Object.keys(game.short).length > 0;
  return {
    id: game.id,
    quick: { what: `a ${isShortened ? "short " : ""}game ${company}.` },
    fullMatch: isShortened ? "Full game" : undefined,
    Picture: () => <Picture id={game.id} title={game.title} />,
    Rules: () => <Rules text={game.rules} />,
    Table,
    Opened,
    narrate: (events) => linesOf(events, (event) => event._text),
  };
}
