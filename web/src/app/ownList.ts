/** A designer's own list of components, which only the server can read. */
import { request } from "./api";
import { useLoaded } from "./asking";
import type { Game } from "./games";
import type { Options } from "./options";
import type { OwnList } from "./server.gen";

/** The same as the server's limit, which would cut a longer upload off. */
const MAX_KILOBYTES = 64;

export async function readList(game: Game, file: File): Promise<OwnList> {
  if (file.size > MAX_KILOBYTES * 1024)
    throw new Error(`${file.name}: It is larger than ${MAX_KILOBYTES} KB, which is the limit.`);
  const path = `games/${game.id}/components?name=${encodeURIComponent(file.name)}`;
  return request("POST", path, { body: file });
}

/** Such as "a list of 52 tiles and 18 modifiers", or null for the game's own. */
export function useListInWords(game: Game, options: Options): string | null {
  const line = String(options[game.options.find((each) => each.is_list)?.name ?? ""] ?? "");
  const [read] = useLoaded(line, async () =>
    line ? readList(game, new File([line], "The list")) : null,
  );
  return line ? (read?.told ?? "a list") : null;
}
