import type { Game } from "../app/games";
import { transport } from "../transport";
import type { GameUI } from "../ui/table/types";
import { clues } from "./clues";
import { elements } from "./elements";
import { plain } from "./plain";
import { spectrum } from "./spectrum";
import { waves } from "./waves";

/** The games that have their own drawings, in the order of the home page. */
export const GAME_UIS: GameUI[] = [waves, clues, elements, spectrum];

/** Fetches the server's games. Those with no drawings come last, and get the plain table. */
export async function loadGames(): Promise<Game[]> {
  const listings = await transport.call("games", {});
  const ours = GAME_UIS.flatMap((ui) =>
    listings.filter((game) => game.id === ui.id).map((game) => ({ ...game, ui })),
  );
  const others = listings.filter((game) => !GAME_UIS.some((ui) => ui.id === game.id));
  return [...ours, ...others.map((game) => ({ ...game, ui: plain(game) }))];
}
