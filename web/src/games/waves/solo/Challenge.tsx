import "../referee/referee.css";
import { useFragment } from "../../../app/router";
import { Voice } from "../../../ui/words";
import { RulesButton } from "../referee/RulesButton";
import type { Site } from "../referee/site";
import { QuizMaster } from "../tracer";
import { type Dare, piecesOf, read, written } from "./link";
import { isOnThisDevice, NewChallenge, ownAddress } from "./NewChallenge";
import { type Keeper, Solo } from "./Solo";

export const NEW_CHALLENGE = "challenge";

export function Challenge({ site }: { site: Site }) {
  const fragment = useFragment();
  const dare = ["", NEW_CHALLENGE].includes(fragment) ? null : read(fragment);
  const buildOne = (
    <a class="button" href={`#${NEW_CHALLENGE}`}>
      Build your own
    </a>
  );
  return (
    <>
      <site.Bar title="Challenge">
        <RulesButton>
          One of you builds a mine and sends it as a link. The other hunts it alone, with two tries,
          in as few questions as they can.
        </RulesButton>
      </site.Bar>
      {dare === null ? (
        <NewChallenge site={site} />
      ) : typeof dare === "string" ? (
        <main class="page narrow">
          <section class="panel" role="alert">
            <h2 class="large">This challenge cannot be opened</h2>
            <p>{dare}</p>
            {buildOne}
          </section>
        </main>
      ) : (
        <Solo key={fragment} {...huntFor(dare)} next={buildOne} />
      )}
    </>
  );
}

function huntFor(dare: Dare) {
  const { mine, name } = dare;
  const master = new QuizMaster(mine);
  const keeper: Keeper = {
    answer: async (question) => master.answer(question),
    accepts: async (solution) => master.accepts(solution),
    reveal: async () => mine,
  };
  const voice = new Voice([name || "A friend"], null);
  return {
    id: `challenge.${written(dare)}`,
    pieces: piecesOf(mine),
    keeper,
    headline: `${voice.shortened().whose(0)} mine.`,
    shared: (result: string) => {
      // Such a link is of no use to others, and a file's would name the hunter's folders.
      const link = isOnThisDevice() ? "" : `\n${ownAddress()}#${written(dare)}`;
      return `${voice.whose(0)} Waves mine\n${result}${link}`;
    },
  };
}
