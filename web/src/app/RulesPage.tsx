import type { Game } from "./games";
import { Extras, Starters } from "./Home";
import type { Options } from "./options";
import { Bar } from "./Page";

export function RulesPage({ game }: { game: Game }) {
  return (
    <>
      <Bar title={game.title} />
      <main class="page reading">
        <article class="panel">
          <h2 class="large">How to play</h2>
          <Rules game={game} />
        </article>
        <Starters game={game} />
        <Extras game={game} />
      </main>
    </>
  );
}

export function Rules({ game, options }: { game: Game; options?: Options }) {
  return (
    <>
      <game.drawn.Rules options={options} />
      {game.credit && <p class="note">{game.credit}</p>}
    </>
  );
}
