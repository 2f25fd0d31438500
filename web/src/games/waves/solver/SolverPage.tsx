import "../waves.css";
import "../desk.css";
import "./solver.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Bar, Refused } from "../../../app/Page";
import { Button, Segments } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { isUnsaved } from "../../../ui/kept";
import { BLANK, useDraft } from "../draft";
import { piecesInPlay } from "../geometry";
import { useHistory } from "../history";
import { isWholeMine } from "../placement";
import { analyse, useReply } from "../reply";
import { QuizMaster } from "../tracer";
import { Hunt } from "./Hunt";
import { NotesText } from "./NotesText";
import { isSound, NO_NOTES, type Notes } from "./notes";
import { RealMine } from "./RealMine";

const KEY = "waves.solver.notes";
const TYPING_PAUSE = 400;
const SWITCHES = [
  ["diamond", "The diamond is in play"],
  ["blackbody", "The blackbody is in play"],
] as const;

type Tab = "board" | "text" | "master";

export function SolverPage() {
  const [tab, setTab] = useState<Tab>("board");
  const [games, setGames] = useState(0);
  const history = useHistory(KEY, NO_NOTES, isSound);
  const { text, diamond, blackbody } = history.now;
  const reply = useReply(
    JSON.stringify([text, diamond, blackbody]),
    () => analyse(text, diamond, blackbody),
    tab === "text" ? TYPING_PAUSE : 0,
  );
  const notes = { ...history.now, answers: reply.value?.notes ?? history.now.answers };
  useLayoutEffect(() => {
    if (JSON.stringify(notes) !== JSON.stringify(history.now)) history.amend(notes);
  }, [reply.value]);

  const pieces = piecesInPlay(notes);
  const draft = useDraft("waves.solver.mine");
  const placed = Object.entries(draft.mine).filter(([piece]) => pieces.includes(piece));
  const mine = Object.fromEntries(placed);
  const master = isWholeMine(mine, pieces) ? new QuizMaster(mine) : null;

  const trouble = history.isDamaged
    ? "This browser's copy of your notes was damaged. This is what could be read."
    : isUnsaved(KEY)
      ? "This browser will not keep your notes. Copy them from Text before you leave."
      : null;

  const startAfresh = () => {
    history.push({ ...NO_NOTES, diamond, blackbody });
    if (Object.keys(draft.mine).length) draft.change(BLANK);
    setGames(games + 1);
    scrollTo(0, 0);
  };
  const shared = {
    notes,
    onChange: history.push,
    undo: history.undo,
    footer: <Setup notes={notes} onChange={history.push} onAfresh={startAfresh} />,
  };

  return (
    <>
      <Bar title="Solver">
        <Segments<Tab>
          label="How to enter answers"
          choices={[
            ["board", "Board"],
            ["text", "Text"],
            ["master", "Quiz master"],
          ]}
          chosen={tab}
          onChoose={setTab}
        />
      </Bar>
      <main key={games} class="desk solver">
        <Refused message={trouble} />
        {tab === "board" && <Hunt {...shared} reply={reply} onEditText={() => setTab("text")} />}
        {tab === "text" && (
          <NotesText
            {...shared}
            reply={reply}
            onAmend={history.amend}
            onDone={() => setTab("board")}
          />
        )}
        {tab === "master" && <RealMine {...shared} draft={{ ...draft, mine }} master={master} />}
      </main>
    </>
  );
}

interface SetupProps {
  notes: Notes;
  onChange(notes: Notes): void;
  onAfresh(): void;
}

function Setup({ notes, onChange, onAfresh }: SetupProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <section class="panel setup">
      {SWITCHES.map(([name, meaning]) => (
        <label key={name} class="field">
          <span>{meaning}</span>
          <input
            type="checkbox"
            class="switch"
            checked={notes[name]}
            onChange={(event) => onChange({ ...notes, [name]: event.currentTarget.checked })}
          />
        </label>
      ))}
      <Button onTap={() => setAsking(true)}>Start afresh</Button>
      <p class="note">
        Owners know this game as Orapa Mine, by Junghee Choi and Wanjin Gill. The solver follows
        Playte's revised English rules, and is unofficial.
      </p>
      {isAsking && (
        <Confirm
          title="Start afresh?"
          yes="Clear them"
          onYes={onAfresh}
          onClose={() => setAsking(false)}
        >
          <p>This clears the answers, and the quiz master's mine if there is one.</p>
        </Confirm>
      )}
    </section>
  );
}
