import { useEffect, useRef, useState } from "preact/hooks";
import { t, verbatim } from "../../../locales";
import { classes } from "../../../ui/classes";
import { fillOf, inkOn, Marks } from "../../../ui/colours";
import { Button, Dialog, Segments } from "../../../ui/controls";
import { useExplanation, useScopedState, useWide } from "../../../ui/hooks";
import { Face } from "../../../ui/table/Face";
import { LogPanel } from "../../../ui/table/Log";
import { Cover, StageLayout, StatusLine, useUncovered } from "../../../ui/table/StageLayout";
import { colourName, type Voice, widthInLetters } from "../../../ui/words";
import { AnswerPanel, Answers, Ask, endsOf } from "../board/Answers";
import { Arrival } from "../board/Arrival";
import { Board } from "../board/Board";
import { Gems } from "../board/drawing";
import { OpenMine } from "../board/OpenMine";
import { Route } from "../board/Route";
import { useChipRow } from "../chips";
import type { Mine } from "../mine/geometry";
import { type Answer, answerTo, COLOURLESS } from "../mine/tracer";
import { describeAnswer } from "../narration";
import { mineName, turnHeadline } from "../words";
import { type Game, huntedBy, type Move, type Position, type RefereeEvent } from "./rules";
import { logOf, summaryOf, verdictOf } from "./wording";

interface Props {
  game: Game;
  position: Position;
  voice: Voice;
  play(move: Move): void;
  onSolve(): void;
  onAgain(): void;
  onSetUp(): void;
}

/** The Referee's main screen, on which questions are asked and answered. */
export function Hunt({ game, position, voice, play, onSolve, onAgain, onSetUp }: Props) {
  const { kind } = game.setup;
  const { turn, winners } = position;
  const version = game.moves.length;
  const brief = voice.shortened();
  const who = brief.who(turn);
  const isWide = useWide();
  const [explanation, explain] = useExplanation(version);
  const [isLifted, setLifted] = useUncovered();
  const [isJudging, setJudging] = useState(false);

  const hunted = huntedBy(game.setup, turn);
  const [tab, setTab] = useScopedState<number>(version);
  const number = tab ?? hunted;
  const [mine, answers] = [game.mines[number] as Mine, position.answers[number] ?? []];
  const [selected, select] = useScopedState<string>(`${version} ${number}`);
  const latest = position.events.at(-1);
  const isJustAnswered = latest?.type === "answer" && huntedBy(game.setup, latest.seat) === number;
  const shown = selected ?? (isJustAnswered ? latest.question : null);

  const isLastTurn = position.solvers.length > 0;
  const headline = turnHeadline(who, isLastTurn);
  const chips = <Hunters position={position} voice={voice} />;
  const announcement = (
    <Announcement position={position} voice={brief} repeated={answerTo(selected, answers)} />
  );
  if (kind === "master" && !isLifted && !winners) {
    return (
      <Cover
        reader={t("[follows “Only for”] the quiz master")}
        headline={headline}
        detail={t("The mine is under this cover.")}
        chips={chips}
        call={announcement}
      >
        <Button primary onTap={() => setLifted(true)}>
          {t("Lift the cover")}
        </Button>
      </Cover>
    );
  }

  const label = mineName(kind === "duel" ? brief.who(number) : null);
  const list = { answers, selected: shown, onSelect: select };
  const actions = winners ? (
    <>
      <Button onTap={onSetUp}>{t("Change the setup")}</Button>
      <Button primary onTap={onAgain}>
        {t("Another game")}
      </Button>
    </>
  ) : number !== hunted ? (
    <Button primary onTap={() => setTab(hunted)}>
      {t("Back to {who, name}'s hunt", { who })}
    </Button>
  ) : isLastTurn ? (
    <Button primary onTap={onSolve}>
      {t("[say where all the gems are] Solve")}
    </Button>
  ) : (
    <>
      <Ask
        question={selected}
        answers={answers}
        explain={explain}
        onAsk={(question) => play({ type: "question", question })}
      />
      <Button onTap={kind === "master" ? () => setJudging(true) : onSolve}>
        {t("[say where all the gems are] Solve")}
      </Button>
      {kind === "master" && (
        <Button onTap={() => setLifted(false)}>{t("[hide the screen] Cover")}</Button>
      )}
    </>
  );
  const tries = t("{count, plural, one {# try} other {# tries}} left.", {
    count: position.triesLeft[turn] ?? 0,
  });
  const task =
    kind === "master"
      ? t("[“they” is the hunter on turn] Tap what they ask.")
      : t("Pick a label or a cell, or solve.");
  const advice = isLastTurn
    ? t("No more questions. A right solution now is a draw.")
    : `${tries} ${task}`;

  return (
    <StageLayout
      pause={winners && "over"}
      isDeciding={!winners}
      version={version}
      chips={chips}
      status={
        <StatusLine alert={explanation} isQuiet={Boolean(winners)}>
          {!winners && announcement}
        </StatusLine>
      }
      headline={winners ? verdictOf(winners, brief) : headline}
      detail={winners ? summaryOf(position, brief) : advice}
      actions={actions}
      aside={
        isWide && (
          <>
            <AnswerPanel {...list} />
            <LogPanel lines={logOf(position.events, voice)} />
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
            top={kind !== "master" && <Arrival key={number} answers={answers} />}
          >
            {kind === "master" && (
              <>
                <Gems mine={mine} />
                <Route
                  key={version}
                  mine={mine}
                  selected={shown}
                  answers={answers}
                  isAnimated={!selected}
                />
              </>
            )}
          </Board>
        )}
      </div>
      {kind === "duel" && (
        <div class="sheet-tools hunts">
          <Segments
            label={t("Which hunt")}
            choices={[0, 1].map((seat) => [
              1 - seat,
              t("{who, name}'s hunt", { who: brief.who(seat) }),
            ])}
            chosen={number}
            onChoose={setTab}
          />
        </div>
      )}
      {!isWide && (
        <div class="answer-grid">
          <Answers {...list} />
        </div>
      )}
      {isJudging && (
        <JudgeDialog
          title={t("{who, name}'s solution", { who })}
          play={play}
          onEnter={onSolve}
          onClose={() => setJudging(false)}
        />
      )}
    </StageLayout>
  );
}

function standingOf(hasSolved: boolean, triesLeft: number): string {
  if (hasSolved) return t("[a player has solved the mine] solved");
  if (!triesLeft) return t("[a player is out of the game] out");
  return t("{count, plural, one {# try} other {# tries}}", { count: triesLeft });
}

function Hunters({ position, voice }: Pick<Props, "position" | "voice">) {
  useChipRow(position.turn);
  return (
    <ul class="chips hunters" aria-label={t("Hunters")}>
      {position.triesLeft.map((left, seat) => (
        <li
          key={seat}
          class={classes("chip", {
            acting: !position.winners && seat === position.turn,
            out: !left,
          })}
        >
          <Face name={voice.who(seat)} />
          <b class="seat-name" dir="auto">
            {voice.name(seat)}
          </b>{" "}
          {standingOf(position.solvers.includes(seat), left)}
        </li>
      ))}
    </ul>
  );
}

interface JudgeDialogProps extends Pick<Props, "play"> {
  title: string;
  onEnter(): void;
  onClose(): void;
}

function JudgeDialog({ title, play, onEnter, onClose }: JudgeDialogProps) {
  const rule = (right: boolean) => () => {
    onClose();
    play({ type: "solution", right });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {t(
          `[“it” is a solution] Enter it, and the Referee judges. It also accepts a twin: a mine
          that no question tells from yours.`,
        )}
      </p>
      <Button primary onTap={onEnter}>
        {t("[put a solution into the phone] Enter it")}
      </Button>
      <p>{t("[“it” is a solution] Or compare it with your mine, and say:")}</p>
      <div class="actions">
        <Button onTap={rule(false)}>{t("[a solution] It is wrong")}</Button>
        <Button onTap={rule(true)}>{t("[a solution] It is right")}</Button>
      </div>
    </Dialog>
  );
}

interface AnnouncementProps {
  position: Position;
  voice: Voice;
  /** An earlier answer, to repeat in place of the latest event. */
  repeated?: Answer;
}

/** Shows the latest answer or verdict, large enough to read across a table. */
function Announcement({ position, voice, repeated }: AnnouncementProps) {
  const box = useRef<HTMLDivElement>(null);
  // A screen reader does not announce a live region that has just appeared, so focus it.
  useEffect(() => box.current?.focus({ preventScroll: true }), []);
  const since = position.events.findLastIndex((event) => event.type !== "last turn");
  const latest = position.events[since] as RefereeEvent;
  const answer = repeated ?? (latest.type === "answer" ? latest : null);
  const lines = logOf(position.events.slice(since), voice).map((line) => line.text);
  const caption = repeated
    ? `${t("Asked before, so it costs no turn.")} ${describeAnswer(repeated)}`
    : lines.join(" ");
  return (
    <div class="announcement" ref={box} tabIndex={-1} aria-live="polite">
      <p class="announcement-words">{caption}</p>
      <p class="announcement-large" key={caption} aria-hidden="true">
        {answer ? <LargeAnswer {...answer} /> : inShort(latest)}
      </p>
    </div>
  );
}

function inShort(event: RefereeEvent): string {
  if (event.type === "resigned") return t("[a player is out of the game] Out");
  if (event.type !== "solution") return t("[the hunt can begin] Ready");
  return event.right
    ? t("[a solution] ✓ Right")
    : event.out
      ? t("[a solution, and its hunter] × Wrong, and out")
      : t("[a solution] × Wrong");
}

/** A longer name of a colour does not fit beside its labels on a phone. */
const MAX_LARGE_LETTERS = 12;

function LargeAnswer({ question, exit, colour }: Answer) {
  const isPlain = COLOURLESS.includes(colour);
  const name = colourName(colour);
  return (
    <>
      <b>{exit ? endsOf({ question, exit, colour }) : verbatim(question)}</b>
      <span
        class={classes("announcement-colour", { [colour]: isPlain })}
        style={isPlain ? undefined : { background: fillOf(colour), color: inkOn(colour) }}
      >
        {widthInLetters(name) > MAX_LARGE_LETTERS ? <small>{name}</small> : name}
        {!isPlain && (
          <svg viewBox="-30 -7 60 14" aria-hidden="true">
            <Marks colour={colour} size={12} />
          </svg>
        )}
      </span>
    </>
  );
}
