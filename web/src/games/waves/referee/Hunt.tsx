import { useState } from "preact/hooks";
import { Button, Segments } from "../../../ui/Button";
import { Cover, useLifted } from "../../../ui/Cover";
import { classes } from "../../../ui/classes";
import { Dialog } from "../../../ui/Dialog";
import { Frame, Ticker } from "../../../ui/Frame";
import { useChoice, useExplanation, useWide } from "../../../ui/hooks";
import { LogPanel } from "../../../ui/Log";
import type { Voice } from "../../../ui/words";
import { AnswerPanel } from "../AnswerList";
import { Answers } from "../Answers";
import { Ask } from "../Ask";
import { answerTo, Board } from "../Board";
import { Gems, Ray } from "../drawing";
import type { Mine } from "../geometry";
import { OpenMine } from "../OpenMine";
import { isWave, QuizMaster } from "../tracer";
import { Call } from "./Call";
import { type Game, huntedBy, type Move, type Position } from "./rules";
import { logOf, summaryOf, tries, verdictOf } from "./telling";

interface Props {
  game: Game;
  at: Position;
  voice: Voice;
  play(move: Move): void;
  onSolve(): void;
  onAgain(): void;
  onSetUp(): void;
}

/** The phone in the middle of the table, or in the quiz master's hand. */
export function Hunt({ game, at, voice, play, onSolve, onAgain, onSetUp }: Props) {
  const { kind } = game.setup;
  const { turn, winners } = at;
  const version = game.moves.length;
  const brief = voice.shortened();
  const isWide = useWide();
  const [explanation, explain] = useExplanation(version);
  const [isLifted, setLifted] = useLifted();
  const [isJudging, setJudging] = useState(false);

  const hunted = huntedBy(game.setup, turn);
  const [tab, setTab] = useChoice<number>(version);
  const number = tab ?? hunted;
  const [mine, answers] = [game.mines[number] as Mine, at.answers[number] ?? []];
  const [selected, select] = useChoice<string>(`${version} ${number}`);
  const latest = at.events.at(-1);
  const isNews = latest?.type === "answer" && huntedBy(game.setup, latest.seat) === number;
  const shown = selected ?? (isNews ? latest.question : null);

  const isLastTurn = at.solvers.length > 0;
  const headline = `${brief.whose(turn)} ${isLastTurn ? "last turn" : "turn"}.`;
  const chips = <Hunters at={at} voice={voice} />;
  const call = <Call at={at} voice={brief} repeated={answerTo(selected, answers)} />;
  if (kind === "master" && !isLifted && !winners) {
    const detail = "The mine is under this cover.";
    return (
      <Cover reader="the quiz master" headline={headline} detail={detail} chips={chips} call={call}>
        <Button primary onTap={() => setLifted(true)}>
          Lift the cover
        </Button>
      </Cover>
    );
  }

  const label = kind === "duel" ? `${brief.whose(number)} mine` : "The mine";
  const list = { answers, selected: shown, onSelect: select };
  const actions = winners ? (
    <>
      <Button onTap={onSetUp}>Change the setup</Button>
      <Button primary onTap={onAgain}>
        Another game
      </Button>
    </>
  ) : number !== hunted ? (
    <Button primary onTap={() => setTab(hunted)}>
      Back to {brief.whose(turn)} hunt
    </Button>
  ) : isLastTurn ? (
    <Button primary onTap={onSolve}>
      Solve
    </Button>
  ) : (
    <>
      <Ask
        question={selected}
        answers={answers}
        explain={explain}
        onAsk={(question) => play({ type: "question", question })}
      />
      <Button onTap={kind === "master" ? () => setJudging(true) : onSolve}>Solve</Button>
      {kind === "master" && <Button onTap={() => setLifted(false)}>Cover</Button>}
    </>
  );
  const advice = isLastTurn
    ? "No more questions. A right solution now is a draw."
    : `${tries(at.triesLeft[turn] ?? 0)} left. ${kind === "master" ? "Tap what they ask." : "Pick a label or a cell, or solve."}`;

  return (
    <Frame
      pause={winners && "over"}
      isDeciding={!winners}
      version={version}
      chips={chips}
      ticker={
        <Ticker alert={explanation} isQuiet={Boolean(winners)}>
          {!winners && call}
        </Ticker>
      }
      headline={winners ? verdictOf(winners, brief) : headline}
      detail={winners ? summaryOf(at, brief) : advice}
      actions={actions}
      aside={
        isWide && (
          <>
            <AnswerPanel {...list} />
            <LogPanel lines={logOf(at.events, voice)} />
          </>
        )
      }
    >
      <div class="mines">
        {winners ? (
          <OpenMine
            key={number}
            label={label}
            mine={mine}
            {...list}
            selected={selected}
            isReplaying
          />
        ) : (
          <Board
            label={label}
            answers={answers}
            selected={shown}
            isLit={number === hunted && !isLastTurn}
            onLabel={select}
            onCell={select}
          >
            {kind === "master" && (
              <Route
                mine={mine}
                question={answerTo(shown, answers)?.question ?? shown}
                isTested={Boolean(answerTo(shown, answers))}
              />
            )}
          </Board>
        )}
      </div>
      {kind === "duel" && (
        <div class="sheet-tools">
          <Segments
            label="Which hunt"
            choices={[0, 1].map((seat) => [1 - seat, `${brief.whose(seat)} hunt`])}
            chosen={number}
            onChoose={setTab}
          />
        </div>
      )}
      {!isWide && (
        <div class="called">
          <Answers {...list} />
        </div>
      )}
      {isJudging && (
        <Judging
          title={`${brief.whose(turn)} solution`}
          play={play}
          onEnter={onSolve}
          onClose={() => setJudging(false)}
        />
      )}
    </Frame>
  );
}

function Hunters({ at, voice }: Pick<Props, "at" | "voice">) {
  return (
    <ul class="chips" aria-label="Hunters">
      {at.triesLeft.map((left, seat) => (
        <li
          key={seat}
          class={classes("chip", { acting: !at.winners && seat === at.turn, out: !left })}
        >
          <b class="seat-name" dir="auto">
            {voice.name(seat)}
          </b>{" "}
          {at.solvers.includes(seat) ? "solved" : left ? tries(left) : "out"}
        </li>
      ))}
    </ul>
  );
}

/** What only a quiz master sees. */
function Route({
  mine,
  question,
  isTested,
}: {
  mine: Mine;
  question: string | null;
  isTested: boolean;
}) {
  return (
    <>
      <Gems mine={mine} />
      {question && isWave(question) && (
        <g class={isTested ? undefined : "untested"}>
          <Ray legs={new QuizMaster(mine).trace(question).legs} />
        </g>
      )}
    </>
  );
}

interface JudgingProps extends Pick<Props, "play"> {
  title: string;
  onEnter(): void;
  onClose(): void;
}

function Judging({ title, play, onEnter, onClose }: JudgingProps) {
  const rule = (right: boolean) => () => {
    onClose();
    play({ type: "solution", right });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        Enter it, and the Referee judges. It also accepts a twin: a mine that no question tells from
        yours.
      </p>
      <Button primary onTap={onEnter}>
        Enter it
      </Button>
      <p>Or compare it with your mine, and say:</p>
      <div class="actions">
        <Button onTap={rule(false)}>It is wrong</Button>
        <Button onTap={rule(true)}>It is right</Button>
      </div>
    </Dialog>
  );
}
