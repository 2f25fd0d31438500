import { useLayoutEffect, useState } from "preact/hooks";
import { Bar, ErrorMessage } from "../../../app/Page";
import { DialogButton, Segments, Switch } from "../../../ui/controls";
import { isUnsaved } from "../../../ui/storage";
import { analyse, useReply } from "../reply";
import { BLANK, useDraft, useHistory } from "../sheet/draft";
import { BoardTab } from "./BoardTab";
import { isValid, NO_NOTES, type Notes } from "./notes";
import { QuizMasterTab } from "./QuizMasterTab";
import { TextTab } from "./TextTab";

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
  const history = useHistory(KEY, NO_NOTES, isValid);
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

  const draft = useDraft("waves.solver.mine");

  const trouble = history.isDamaged
    ? "This browser's copy of your notes was damaged. This is what could be read."
    : isUnsaved(KEY)
      ? "This browser will not keep your notes. Copy them from Text before you leave."
      : null;

  const clearAll = () => {
    history.push({ ...NO_NOTES, diamond, blackbody });
    if (Object.keys(draft.mine).length) draft.change(BLANK);
    setGames(games + 1);
    scrollTo(0, 0);
  };
  const shared = {
    notes,
    onChange: history.push,
    undo: history.undo,
    footer: <Setup notes={notes} onChange={history.push} onClear={clearAll} />,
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
      <main key={games} class="workbench solver">
        <ErrorMessage message={trouble} />
        {tab === "board" && (
          <BoardTab {...shared} reply={reply} onEditText={() => setTab("text")} />
        )}
        {tab === "text" && (
          <TextTab
            {...shared}
            reply={reply}
            onAmend={history.amend}
            onDone={() => setTab("board")}
          />
        )}
        {tab === "master" && <QuizMasterTab {...shared} reply={reply} draft={draft} />}
      </main>
    </>
  );
}

interface SetupProps {
  notes: Notes;
  onChange(notes: Notes): void;
  onClear(): void;
}

function Setup({ notes, onChange, onClear }: SetupProps) {
  const confirm = { yes: "Clear them", onYes: onClear };
  return (
    <section class="panel setup">
      {SWITCHES.map(([name, meaning]) => (
        <Switch
          key={name}
          checked={notes[name]}
          onChange={(on) => onChange({ ...notes, [name]: on })}
        >
          {meaning}
        </Switch>
      ))}
      <DialogButton label="Start afresh" title="Start afresh?" confirm={confirm}>
        <p>This clears the answers, and the quiz master's mine if there is one.</p>
      </DialogButton>
      <p class="note">
        Owners know this game as Orapa Mine, by Junghee Choi and Wanjin Gill. The solver follows
        Playte's revised English rules, and is unofficial.
      </p>
    </section>
  );
}
