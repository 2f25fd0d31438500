import { DRAWN } from "../games";
import { plain } from "../games/plain";
import type { Drawn } from "../ui/table";
import { capital } from "../ui/words";
import { request } from "./api";
import type { Order } from "./seats";
import type { GameListing } from "./server.gen";

export const HUMAN = "human";

/** What the server declares of a game, with the page's drawings of it. */
export interface Game extends GameListing {
  drawn: Drawn;
}

export async function loadGames(): Promise<Game[]> {
  const listings = await request<GameListing[]>("GET", "games");
  const ours = DRAWN.flatMap((drawn) =>
    listings.filter((game) => game.id === drawn.id).map((game) => ({ ...game, drawn })),
  );
  const others = listings.filter((game) => !DRAWN.some((drawn) => drawn.id === game.id));
  return [...ours, ...others.map((game) => ({ ...game, drawn: plain(game) }))];
}

export function partyOptions(game: Game, players: number): Order["options"] {
  return game.parties.find((party) => party.players === players)?.options ?? {};
}

/** Empty if the rulebook's are the ones recommended. */
export function recommendedOptions(game: Game, players: number): Order["options"] {
  const advised = game.parties.find((party) => party.players === players)?.recommended ?? {};
  const differs = game.options.some(
    (each) => (advised[each.name] ?? each.default) !== each.default,
  );
  return differs ? advised : {};
}

export function againstBots(
  game: Game,
  options: Order["options"],
  level = game.default_bot,
): Order {
  const players = Number(options.players ?? game.players);
  const seats = [HUMAN, ...Array(players - 1).fill(level)];
  return { game: game.id, options: { ...game.alone, ...options }, seats };
}

export function botWords(level: string): string {
  return `${capital(level)} bot`;
}

export function clockWords(seconds: number): string {
  if (!seconds) return "Off";
  return seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`;
}
