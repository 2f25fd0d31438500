import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../locales";
import { Button, Segments } from "../../../ui/controls";
import { useScopedState, useWide } from "../../../ui/hooks";
import { Stage } from "../../../ui/table/Stage";
import { YOU } from "../../../ui/words";
import { AnswerButton, AnswerPanel, Answers, Ask } from "../board/Answers";
import { OpenMine } from "../board/OpenMine";
import { useChipRow } from "../chips";
import { faultsIn, type Mine, piecesInPlay, placeAction } from "../mine/geometry";
import { answerTo, isWave } from "../mine/tracer";
import { type SheetState, useDraft, useSheet } from "../sheet/draft";
import { Sheet } from "../sheet/Sheet";
import {
  huntAdvice,
  PENCIL_IS_ON,
  placeRandomly,
  placingAdvice,
  SheetButtons,
  SubmitMine,
} from "../sheet/SheetTools";
import type { WavesTable } from "../types.gen";
import {
  DASHES_SHOW,
  ifWrongWith,
  mineName,
  questionCount,
  solvedAfter,
  TAP_ANY_LABEL,
  triesLeftLabel,
  turnHeadline,
} from "../words";
import { Hints } from "./Hints";

export function Table({ table }: { table: WavesTable }) {
  const { view, seat, voice } = table;
  const { isDuel, isHunter, hunted, triesLeft } = rolesAt(table);
  const isWide = useWide();
  useChipRow(table.toAct[0]);
  const isOver = table.result !== null;
  const isBuilder = view.building && view.draft !== null;
  const phase = `${isBuilder} ${view.building} ${isOver}`;

  const [tab, setTab] = useScopedState<number>(phase);
  // With room for both, a duellist's own mine sits beside the sheet.
  const beside = isDuel && isWide && seat !== null && !view.building && !isOver ? seat : null;
  const number = isDuel && view.building ? (seat ?? 0) : beside === null ? (tab ?? hunted) : hunted;
  const { answers, pieces: visibleMine } = view.mines[number] ?? { answers: [], pieces: null };
  const own = useDraft(table.key(isBuilder ? "mine" : `draft ${number}`));
  // The gems that a lesson gives stay where they are.
  const aid = table.cue?.aid as { mine: Mine; given: Mine } | undefined;
  const draft = { ...own, mine: { ...own.mine, ...aid?.given } };
  const sheet = useSheet(piecesInPlay(table.options), draft, answers, `${phase} ${number}`);
  const { selected, select, master, hasDraft } = sheet;
  const [besideSelected, selectBeside] = useScopedState<string>(table.version);

  // A new answer is shown at once, unless the player has picked their next question.
  useLayoutEffect(() => {
    const isFree = !selected || answerTo(selected, answers);
    if (isFree && !isOver) select(answers.at(-1)?.question ?? null);
  }, [answers.length, number]);

  const fault = visibleMine ? undefined : faultsIn(draft.mine)[0];
  const isHunting = seat !== null && isHunter(seat) && !view.building;
  const questions = table.legal.flatMap((action) => /^(?:wave|cell) (.+)/.exec(action)?.[1] ?? []);
  const mayAsk = questions.length > 0 && !visibleMine;
  const mayHint = isHunting && triesLeft(seat) > 0 && !view.solvers.includes(seat);
  const advice = fault ? <span class="warning">{fault.text}</span> : adviceFor(table, sheet);
  const nameOfMine = (each: number) => mineName(isDuel ? voice.shortened().who(each) : null);
  const list = {
    answers,
    selected,
    onSelect: sheet.pick,
    draft: hasDraft && !visibleMine ? master : undefined,
  };
  const ask = (question: string) => {
    const action = `${isWave(question) ? "wave" : "cell"} ${question}`;
    if (table.legal.includes(action)) table.play(action);
    else table.explainWhyNot(action);
  };

  const actions = isBuilder ? (
    <>
      <Button onTap={() => placeRandomly(sheet)}>{t("Random mine")}</Button>
      <Submit table={table} sheet={sheet} />
    </>
  ) : isHunting && visibleMine ? (
    <Button primary={table.legal.length > 0} onTap={() => setTab(hunted)}>
      {t("Back to your sheet")}
    </Button>
  ) : isHunting ? (
    <>
      {table.options.hints && mayHint && <Hints table={table} sheet={sheet} />}
      <Ask
        question={selected}
        answers={answers}
        isDue={mayAsk && questions.includes(selected ?? "")}
        onPress={() => sheet.choose(null)}
        onAsk={ask}
        explain={table.explain}
      />
      <Submit table={table} sheet={sheet} />
    </>
  ) : (
    table.options.hints && (
      <p class="note hints-allowed">{t("Hunters may take hints at this table.")}</p>
    )
  );

  return (
    <Stage
      table={table}
      chip={
        table.dock.progress === undefined
          ? (each) => <SeatStatus table={table} seat={each} />
          : undefined
      }
      headline={headlineOf(table)}
      detail={isOver ? summaryOf(table, hasDraft) : advice}
      actions={actions}
      aside={!view.building && <AnswerPanel {...list} />}
    >
      <div class="mines">
        {visibleMine ? (
          <OpenMine
            key={`${number} ${isOver}`}
            label={nameOfMine(number)}
            mine={visibleMine as Mine}
            answers={answers}
            selected={selected}
            onSelect={select}
            draft={isOver ? draft.mine : undefined}
            isReplaying={isOver}
          />
        ) : (
          <Sheet
            key={number}
            isHunt
            sheet={{ ...sheet, hasPencil: sheet.hasPencil && !isBuilder }}
            isLit={mayAsk}
            lit={table.cue ? questions : undefined}
            truth={aid && !Object.keys(aid.given).length ? aid.mine : undefined}
          />
        )}
        {beside !== null && (
          <figure class="own-mine">
            <figcaption>{mineName(YOU)}</figcaption>
            <OpenMine
              label={mineName(YOU)}
              mine={view.mines[beside]?.pieces as Mine}
              answers={view.mines[beside]?.answers ?? []}
              selected={besideSelected}
              onSelect={selectBeside}
            />
          </figure>
        )}
      </div>
      <div class="sheet-tools">
        {isDuel && !view.building && beside === null && (
          <Segments
            label={t("Which mine")}
            choices={[hunted, 1 - hunted].map((each) => [
              each,
              each !== hunted || isOver || seat === null
                ? nameOfMine(each)
                : t("[the hunter's own working grid; short] Sheet"),
            ])}
            chosen={number}
            onChoose={setTab}
          />
        )}
        {!visibleMine && (
          <SheetButtons sheet={sheet} offersPencil={!isBuilder} explain={table.explain} />
        )}
        {!isWide && <AnswerButton {...list} />}
      </div>
      {!isWide && <Answers {...list} />}
    </Stage>
  );
}

function SeatStatus({ table, seat }: { table: WavesTable; seat: number }) {
  const { isHunter, triesLeft } = rolesAt(table);
  const { questions, misses } = table.view.players[seat] ?? { questions: 0, misses: 0 };
  if (!isHunter(seat)) return <>{t("quiz master")}</>;
  if (table.view.building)
    return (
      <>
        {table.toAct.includes(seat)
          ? t("[a player is building a mine] building")
          : t("[a player has built their mine] ready")}
      </>
    );
  if (triesLeft(seat) === 0) return <>{t("[a player is out of the game] out")}</>;
  const asked =
    table.seats.length > 2
      ? t("[how many questions; short] {count, number} asked", { count: questions })
      : questionCount(questions);
  return <>{misses ? `${asked} · ${triesLeftLabel(triesLeft(seat))}` : asked}</>;
}

function Submit({ table, sheet }: { table: WavesTable; sheet: SheetState }) {
  const { view } = table;
  const isBuilding = view.building && view.draft !== null;
  const isDue = table.legal.some((action) => /^(solve|place|restart)/.test(action));
  const send = () => {
    const steps = sheet.pieces
      .filter((piece) => !view.draft?.[piece])
      .map((piece) => placeAction(piece, sheet.draft.mine[piece] ?? []));
    table.play(...(view.draft ? steps : ["solve", ...steps]));
  };
  return (
    <SubmitMine
      sheet={sheet}
      ifWrong={isBuilding ? null : costOfWrong(table)}
      tried={view.solutions as Mine[]}
      explain={table.explain}
      refuse={isDue ? undefined : () => table.explainWhyNot("solve")}
      onYes={send}
    />
  );
}

function costOfWrong(table: WavesTable): string {
  const { isDuel, triesLeft } = rolesAt(table);
  const left = table.view.solvers.length ? 1 : triesLeft(table.seat ?? 0);
  if (left > 1) return `${t("[“it” is a solution] It takes your turn.")} ${ifWrongWith(left)}`;
  return isDuel ? t("If it is wrong, you lose the duel.") : ifWrongWith(left);
}

/** Who builds and who hunts (rules 11 to 13). Mines are numbered by their builders' seats. */
function rolesAt({ options, seat, view }: WavesTable) {
  const isDuel = view.mines.length === 2;
  const hasQuizMaster = options.players > 2 && options.master === "player";
  const tries = options.tries || (isDuel ? 1 : 2);
  return {
    isDuel,
    isHunter: (each: number) => !(hasQuizMaster && each === 0),
    /** The mine that this page shows first. */
    hunted: isDuel && seat !== null ? 1 - seat : 0,
    triesLeft: (each: number) => tries - (view.players[each]?.misses ?? 0),
  };
}

function headlineOf({ view, toAct, seat, voice }: WavesTable): string {
  if (seat !== null && toAct.includes(seat)) {
    if (view.building) return t("Build your mine.");
    return turnHeadline(YOU, view.solvers.length > 0);
  }
  if (!view.building) return turnHeadline(voice.who(toAct[0] ?? 0));
  return t("{party, select, one {{who, player} is} other {{who, player} are}} building a mine.", {
    who: voice.group(toAct),
    party: voice.party(toAct),
  });
}

function adviceFor(table: WavesTable, sheet: SheetState): string {
  const { chosen, hasPencil, answers, missing } = sheet;
  const { view, seat } = table;
  const { isHunter, triesLeft } = rolesAt(table);
  const isMyTurn = seat !== null && table.toAct.includes(seat);
  if (chosen?.isInHand) return placingAdvice(chosen.piece);
  if (view.building && isMyTurn) {
    return missing
      ? t("Drag each gem onto the grid, or take a random mine.")
      : t("Tap a label to try a wave, then hide the mine.");
  }
  if (view.building) return t("The hunt begins when the gems are hidden.");
  if (seat !== null && !isHunter(seat))
    return t("You are quiz master, and the table answers for you.");
  if (seat !== null && triesLeft(seat) === 0) return t("You are out of tries. The others hunt on.");
  if (hasPencil) return PENCIL_IS_ON;
  const own = table.events.findLast((event) => "seat" in event && event.seat === seat);
  if (seat !== null && own?.type === "solution" && !own.right)
    return t(
      "Your solution was wrong. You have {count, plural, one {# try} other {# tries}} left.",
      { count: triesLeft(seat) },
    );
  if (!isMyTurn) return t("Meanwhile, try gems on your sheet.");
  if (view.solvers.length) return t("Your rival has solved. A right solution now is a draw.");
  if (!answers.length)
    return t("Find the hidden gems: tap a label to send in a wave, or a cell to ask about it.");
  return huntAdvice(sheet);
}

function summaryOf({ view, voice, seat }: WavesTable, hasDraft: boolean): string {
  const solved = view.solvers.map((each) =>
    solvedAfter(voice.who(each), view.players[each]?.questions ?? 0),
  );
  const missed = view.players.flatMap(({ misses }, each) =>
    misses && !view.solvers.includes(each) ? [each] : [],
  );
  const wrong = t("{party, select, you {You} other {{who, player}}} gave a wrong solution.", {
    who: voice.group(missed),
    party: voice.party(missed),
  });
  const how = solved.join(" ") || (missed.length ? wrong : "");
  const showsDraft = hasDraft && seat !== null && !view.solvers.includes(seat);
  return `${how} ${showsDraft ? DASHES_SHOW : TAP_ANY_LABEL}`;
}
