import type { Options } from "./view.gen";

export function idleOptions({ players, components }: Options): string[] {
  return [...(players === 2 ? [] : ["two_player_modifier"]), ...(components ? ["tiles"] : [])];
}
