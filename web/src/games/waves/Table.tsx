import "./waves.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Segments } from "../../ui/Button";
import { useChoice, useWide } from "../../ui/hooks";
import { Stage } from "../../ui/Stage";
import { counted } from "../../ui/words";
import { AnswerButton, AnswerPanel } from "./AnswerList";
import { Answers } from "./Answers";
import { Ask } from "./Ask";
import { answerTo } from "./Board";
import { useDraft } from "./draft";
import { type Mine, piecesInPlay } from "./geometry";
import { Hints } from "./Hints";
import type { WavesTable } from "./narration";
import { OpenMine } from "./OpenMine";
import { faultsIn, randomMine } from "./placement";
import { adviceFor, headlineOf, summaryOf } from "./prompts";
import { rolesAt } from "./roles";
import { type Chosen, Sheet } from "./Sheet";
import { Pencil, Undo } from "./SheetTools";
import { Submit } from "./Submit";
import { isWave, QuizMaster } from "./tracer";

export function Table({ table }: { table: WavesTable }) {
  const { view, seat, voice } = table;
  const { isDuel, isHunter, hunted, triesLeft } = rolesAt(table);
  const isWide = useWide();
  const isOver = table.result !== null;
  const isBuilder = view.building && view.draft !== null;
  const phase = `${isBuilder} ${view.building} ${isOver}`;

  const [tab, setTab] = useChoice<number>(phase);
  // With room for both, a duellist's own mine sits beside the sheet.
  const beside = isDuel && isWide && seat !== null && !view.building && !isOver ? seat : null;
  const number = isDuel && view.building ? (seat ?? 0) : beside === null ? (tab ?? hunted) : hunted;
  const { answers, pieces: open } = view.mines[number] ?? { answers: [], pieces: null };
  const pieces = piecesInPlay(table.options);
  const own = useDraft(table.key(isBuilder ? "mine" : `draft ${number}`));
  // The gems that a lesson gives stay where they are.
  const aid = table.cue?.aid as { mine: Mine; given: Mine } | undefined;
  const draft = { ...own, mine: { ...own.mine, ...aid?.given } };
  const [selected, select] = useChoice<string>(`${phase} ${number}`);
  const [chosen, choose] = useChoice<Chosen>(`${phase} ${number}`);
  const [besideSelected, selectBeside] = useChoice<string>(table.version);
  const [hasPencil, setPencil] = useState(false);

  // A new answer is shown at once, unless the player has picked their next question.
  useLayoutEffect(() => {
    const isFree = !selected || answerTo(selected, answers);
    if (isFree && !isOver) select(answers.at(-1)?.question ?? null);
  }, [answers.length, number]);

  const master = new QuizMaster(draft.mine);
  const hasDraft = Object.keys(draft.mine).length > 0;
  const misfits = answers.filter((answer) => !master.fits(answer)).length;
  const fault = open ? undefined : faultsIn(draft.mine)[0];
  const isHunting = seat !== null && isHunter(seat) && !view.building;
  const questions = table.legal.flatMap((action) => /^(?:wave|cell) (.+)/.exec(action)?.[1] ?? []);
  const mayAsk = questions.length > 0 && !open;
  const mayHint = isHunting && triesLeft(seat) > 0 && !view.solvers.includes(seat);
  const advice = adviceFor(table, {
    inHand: chosen?.isInHand ? chosen.piece : null,
    hasPencil,
    answers: answers.length,
    misfits,
    missing: pieces.length - Object.keys(draft.mine).length,
  });
  const whose = (each: number) => (isDuel ? `${voice.possessive(each)} mine` : "The mine");
  const list = {
    answers,
    selected,
    onSelect: select,
    draft: hasDraft && !open ? master : undefined,
  };
  const ask = (question: string) => {
    const action = `${isWave(question) ? "wave" : "cell"} ${question}`;
    if (table.legal.includes(action)) table.play(action);
    else table.explainWhyNot(action);
  };

  const actions = isBuilder ? (
    <>
      <Button
        onTap={() => {
          choose(null);
          draft.change({ mine: randomMine(pieces) });
        }}
      >
        Random mine
      </Button>
      <Submit table={table} mine={draft.mine} misfits={0} />
    </>
  ) : isHunting && open ? (
    <Button primary={table.legal.length > 0} onTap={() => setTab(hunted)}>
      Back to your sheet
    </Button>
  ) : isHunting ? (
    <>
      {table.options.hints && mayHint && (
        <Hints
          table={table}
          answers={answers}
          draft={draft}
          onSelect={select}
          onUse={() => choose(null)}
        />
      )}
      <Ask
        question={selected}
        answers={answers}
        isDue={mayAsk && questions.includes(selected ?? "")}
        onAsk={ask}
        explain={table.explain}
      />
      <Submit table={table} mine={draft.mine} misfits={misfits} />
    </>
  ) : (
    table.options.hints && <p class="note hints-allowed">Hunters may take hints at this table.</p>
  );

  return (
    <Stage
      table={table}
      chip={
        table.dock.progress === undefined
          ? (each) => <Standing table={table} seat={each} />
          : undefined
      }
      headline={headlineOf(table)}
      detail={
        isOver ? (
          summaryOf(table, hasDraft)
        ) : fault ? (
          <span class="warning">{fault.text}</span>
        ) : (
          advice
        )
      }
      actions={actions}
      aside={!view.building && <AnswerPanel {...list} />}
    >
      <div class="mines">
        {open ? (
          <OpenMine
            key={`${number} ${isOver}`}
            label={whose(number)}
            mine={open as Mine}
            answers={answers}
            selected={selected}
            onSelect={select}
            draft={isOver ? draft.mine : undefined}
            isReplaying={isOver}
          />
        ) : (
          <Sheet
            pieces={pieces}
            draft={draft}
            answers={answers}
            selected={selected}
            onSelect={select}
            chosen={chosen}
            onChoose={choose}
            isLit={mayAsk}
            lit={table.cue ? questions : undefined}
            truth={aid && !Object.keys(aid.given).length ? aid.mine : undefined}
            hasPencil={hasPencil && !isBuilder}
          />
        )}
        {beside !== null && (
          <figure class="own-mine">
            <figcaption>Your mine</figcaption>
            <OpenMine
              label="Your mine"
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
            label="Which mine"
            choices={[hunted, 1 - hunted].map((each) => [
              each,
              each !== hunted || isOver || seat === null ? whose(each) : "Sheet",
            ])}
            chosen={number}
            onChoose={setTab}
          />
        )}
        {!open && !isBuilder && <Pencil isOn={hasPencil} onSwitch={setPencil} onChoose={choose} />}
        {!open && <Undo draft={draft} onChoose={choose} explain={table.explain} />}
        {!isWide && <AnswerButton {...list} />}
      </div>
      {!isWide && <Answers {...list} />}
    </Stage>
  );
}

function Standing({ table, seat }: { table: WavesTable; seat: number }) {
  const { isHunter, triesLeft } = rolesAt(table);
  const { questions, misses } = table.view.players[seat] ?? { questions: 0, misses: 0 };
  if (!isHunter(seat)) return <>quiz master</>;
  if (table.view.building) return <>{table.toAct.includes(seat) ? "building" : "ready"}</>;
  if (triesLeft(seat) === 0) return <>out</>;
  const asked = table.seats.length > 2 ? `${questions} asked` : counted(questions, "question");
  return <>{misses ? `${asked} · ${counted(triesLeft(seat), "try", "tries")} left` : asked}</>;
}
