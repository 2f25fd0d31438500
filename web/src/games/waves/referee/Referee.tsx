import "./referee.css";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { isUnsaved, useKept } from "../../../ui/kept";
import { Log } from "../../../ui/Log";
import { piecesInPlay } from "../geometry";
import { useAwake } from "./awake";
import { Entry, wipeEntry } from "./Entry";
import { Hunt } from "./Hunt";
import { voiceFor } from "./names";
import { RulesButton } from "./RulesButton";
import {
  type Game,
  isBuilding,
  isSoundGame,
  judged,
  type Move,
  newGame,
  played,
  positionOf,
} from "./rules";
import { SetupForm } from "./SetupForm";
import type { Site } from "./site";
import { logOf, stakesAt } from "./telling";

const KEY = "referee.game";

interface Sitting {
  game: Game;
  /** Whether the hunter on turn has taken the phone, to enter a solution. */
  isSolving: boolean;
}

interface Props {
  game: Game;
  goOn(game: Game | null, isSolving?: boolean): void;
}

export function Referee({ site }: { site: Site }) {
  const [sitting, keep, isDamaged] = useKept<Sitting | null>(
    KEY,
    null,
    (kept) => kept === null || isSoundGame(kept.game),
  );
  // Every step wipes what was being entered, so that no path can leave it behind.
  const goOn = (game: Game | null, isSolving = false) => {
    wipeEntry();
    keep(game && { game, isSolving });
    scrollTo(0, 0);
  };
  return (
    <>
      <site.Bar title="Referee">
        {isUnsaved(KEY) && <span class="unsaved">Do not reload</span>}
        <RulesButton>
          Each hunter works on a sheet of their own, from the box or on paper. The Referee answers,
          keeps the turns and tries, and judges solutions.
        </RulesButton>
        {sitting && !isBuilding(sitting.game) && !sitting.isSolving && (
          <Menu game={sitting.game} goOn={goOn} />
        )}
      </site.Bar>
      {sitting ? (
        <Refereeing {...sitting} goOn={goOn} />
      ) : (
        <SetupForm site={site} isDamaged={isDamaged} onStart={(setup) => goOn(newGame(setup))} />
      )}
    </>
  );
}

function Refereeing({ game, isSolving, goOn }: Props & Sitting) {
  useAwake();
  const { setup, mines } = game;
  const pieces = piecesInPlay(setup);
  const voice = voiceFor(setup.names);
  const brief = voice.shortened();
  const at = positionOf(game);

  if (isBuilding(game)) {
    const builder = mines.length;
    const [reader, headline, purpose] = {
      shared: ["the mine's builder", "Enter the mine.", "It stays hidden until the game ends."],
      master: ["the quiz master", "Enter your mine.", "Copy it from your board, gem by gem."],
      duel: [
        voice.name(builder),
        `${brief.whose(builder)} mine.`,
        `Build it for ${brief.name(1 - builder)} to hunt.`,
      ],
    }[setup.kind] as [string, string, string];
    return (
      <Entry
        key={`mine ${builder}`}
        {...{ pieces, reader, headline, purpose }}
        stakes={null}
        isSecond={builder > 0}
        onEnter={(mine) => goOn({ ...game, mines: [...mines, mine] })}
        onCancel={() => goOn(null)}
      />
    );
  }
  if (isSolving) {
    return (
      <Entry
        key="solution"
        pieces={pieces}
        reader={voice.name(at.turn) + (setup.kind === "master" ? " and the quiz master" : "")}
        headline={`${brief.whose(at.turn)} solution.`}
        purpose="Enter it unseen. Afterwards it is wiped, and the others learn only whether it was right."
        stakes={stakesAt(setup, at)}
        onEnter={(solution) => goOn(played(game, judged(game, solution)))}
        onCancel={() => goOn(game)}
      />
    );
  }
  return (
    <Hunt
      game={game}
      at={at}
      voice={voice}
      play={(move) => goOn(played(game, move))}
      onSolve={() => goOn(game, true)}
      onAgain={() => goOn(newGame(setup))}
      onSetUp={() => goOn(null)}
    />
  );
}

/** The log, and the ways out of a game. */
function Menu({ game, goOn }: Props) {
  const [sheet, setSheet] = useState<"log" | "menu" | "resign" | "stop" | null>(null);
  const close = () => setSheet(null);
  const voice = voiceFor(game.setup.names);
  const at = positionOf(game);
  const name = voice.shortened().name(at.turn);
  const play = (move: Move) => () => goOn(played(game, move));
  return (
    <>
      <Button kind="nav narrow-only" onTap={() => setSheet("log")}>
        Log
      </Button>
      {!at.winners && (
        <Button kind="nav" onTap={() => setSheet("menu")}>
          Leave
        </Button>
      )}
      {sheet === "log" && (
        <Dialog title="Log" onClose={close}>
          <Log lines={logOf(at.events, voice)} />
        </Dialog>
      )}
      {sheet === "menu" && (
        <Dialog title="Leave the game" onClose={close}>
          <p>A hunter can give up on their turn. To take a break, just put the phone away.</p>
          <Button onTap={() => setSheet("resign")}>{name} gives up</Button>
          <Button onTap={() => setSheet("stop")}>End the game for everyone</Button>
        </Dialog>
      )}
      {sheet === "resign" && (
        <Confirm
          title={`Put ${name} out?`}
          yes="Give up"
          onYes={play({ type: "resign" })}
          onClose={close}
        >
          <p>They get no more turns.</p>
        </Confirm>
      )}
      {sheet === "stop" && (
        <Confirm title="End the game?" yes="End it" onYes={play({ type: "stop" })} onClose={close}>
          <p>The gems are shown to everyone, and the hunt cannot go on.</p>
        </Confirm>
      )}
    </>
  );
}
