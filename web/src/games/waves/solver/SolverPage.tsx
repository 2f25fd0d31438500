import { useLayoutEffect, useState } from "preact/hooks";
import { Bar, ErrorMessage } from "../../../app/Page";
import { t } from "../../../locales";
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
  ["diamond", t("The diamond is in play")],
  ["blackbody", t("The blackbody is in play")],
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
    ? t("This browser's copy of your notes was damaged. This is what could be read.")
    : isUnsaved(KEY)
      ? t("This browser will not keep your notes. Copy them from Text before you leave.")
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
      <Bar title={t("Solver")}>
        <Segments<Tab>
          label={t("How to enter answers")}
          choices={[
            ["board", t("[a tab: the game's board] Board")],
            ["text", t("Text")],
            ["master", t("Quiz master")],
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
  const confirm = { yes: t("[the answers] Clear them"), onYes: onClear };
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
      <DialogButton label={t("Start afresh")} title={t("Start afresh?")} confirm={confirm}>
        <p>{t("This clears the answers, and the quiz master's mine if there is one.")}</p>
      </DialogButton>
      <p class="note">
        {t(`Owners know this game as Orapa Mine, by Junghee Choi and Wanjin Gill. The solver
          follows Playte's revised English rules, and is unofficial.`)}
      </p>
    </section>
  );
}
