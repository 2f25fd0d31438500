import { useState } from "preact/hooks";
import { urlOf } from "../../../app/address";
import { Bar, ErrorMessage } from "../../../app/Page";
import { go, Link, useQuery } from "../../../app/router";
import { t } from "../../../locales";
import { Copyable, DialogButton, Segments, TextInput } from "../../../ui/controls";
import { useReply, Waiting } from "../reply";
import { LoadedPuzzle } from "./LoadedPuzzle";
import { useProgress } from "./progress";
import {
  GRADES,
  type Grade,
  gradeIn,
  gradeName,
  loadPuzzle,
  NO_SUCH_NUMBER,
  numberIn,
  type PuzzleId,
  pathOf,
  titleOf,
} from "./series";

const BLURBS: Record<Grade, string> = {
  easy: t("Short, simple waves."),
  medium: t("A few longer waves."),
  hard: t("Few answers, long routes."),
};

export function PuzzlesPage() {
  const query = useQuery();
  if (!query.has("grade") && !query.has("number")) return <Grades fault={null} />;
  const grade = gradeIn(query.get("grade"));
  const number = numberIn(query.get("number") ?? "");
  if (grade && number)
    return <PuzzlePage key={`${grade} ${number}`} grade={grade} number={number} />;
  const why = grade ? NO_SUCH_NUMBER : t("The grades are {grades, term}.", { grades: GRADES });
  return <Grades fault={`${t("This address leads to no puzzle.")} ${why}`} />;
}

function Grades({ fault }: { fault: string | null }) {
  return (
    <>
      <Bar title={t("Puzzles")}>
        <Link to="/rules/waves">{t("Rules")}</Link>
        <Link to="/waves/print?page=puzzles">{t("Print")}</Link>
      </Bar>
      <main class="page reading">
        <ErrorMessage message={fault} />
        <p>
          {t(`Someone has asked the questions for you. One mine fits the answers, and you need
            every one of them to find it.`)}
        </p>
        <Link to="/waves/course" kind="page-link">
          <b>{t("The course")}</b>
          <span class="note">{t("New to these? It teaches one idea at a time.")}</span>
        </Link>
        <ul class="grades">
          {GRADES.map((grade) => (
            <GradeCard key={grade} grade={grade} />
          ))}
        </ul>
        <p class="note">
          {t(`The grade counts how often a methodical solver tries a gem in some place: up to 50
            times for easy, 100 to 300 for medium, and 800 to 4,000 for hard.`)}
        </p>
        <ByNumber />
      </main>
    </>
  );
}

function GradeCard({ grade }: { grade: Grade }) {
  const { next, solved } = useProgress(grade);
  const rank = GRADES.indexOf(grade) + 1;
  return (
    <li>
      <Link to={pathOf({ grade, number: next })} kind="page-link">
        <b class="large">
          {gradeName(grade)}{" "}
          <span class="rank" aria-hidden="true">
            {"◆".repeat(rank).padEnd(GRADES.length, "◇")}
          </span>
        </b>
        <span class="note">
          {BLURBS[grade]}
          <br />
          {t("Puzzle {number}", { number: next })}
          {solved.length > 0 &&
            ` · ${t("[puzzles] {count, plural, one {# solved} other {# solved}}", { count: solved.length })}`}
        </span>
      </Link>
    </li>
  );
}

export function GradeChoice({ grade, onChoose }: { grade: Grade; onChoose(grade: Grade): void }) {
  return (
    <Segments
      label={t("[how hard a puzzle is] Grade")}
      choices={GRADES.map((each) => [each, gradeName(each)])}
      chosen={grade}
      onChoose={onChoose}
    />
  );
}

function ByNumber() {
  const [grade, setGrade] = useState<Grade>("easy");
  const [typed, setTyped] = useState("");
  const [refusal, refuse] = useState<string | null>(null);
  const open = (event: Event) => {
    event.preventDefault();
    const number = numberIn(typed);
    if (number) go(pathOf({ grade, number }));
    else refuse(NO_SUCH_NUMBER);
  };
  return (
    <form class="panel" onSubmit={open}>
      <h2>{t("[a puzzle] Open one by its number")}</h2>
      <div class="by-number">
        <GradeChoice grade={grade} onChoose={setGrade} />
        <TextInput
          inputMode="numeric"
          aria-label={t("[of a puzzle] Number")}
          placeholder={t("[of a puzzle] Number")}
          value={typed}
          onChange={setTyped}
        />
        <button type="submit" class="button">
          {t("[open a puzzle] Open")}
        </button>
      </div>
      <ErrorMessage message={refusal} />
    </form>
  );
}

function PuzzlePage(id: PuzzleId) {
  const reply = useReply(pathOf(id), () => loadPuzzle(id));
  return (
    <>
      <Bar title={titleOf(id)}>
        <DialogButton kind="nav" label={t("Share")} title={t("Share this puzzle")}>
          <Copyable label={t("Puzzle link")} text={urlOf(pathOf(id)).href} />
          <p class="note">
            {t(`The link holds nothing of your sheet. A friend with their own prismbox needs only
              the grade and the number.`)}
          </p>
        </DialogButton>
        <Link to="/waves/puzzles">{t("Puzzles")}</Link>
      </Bar>
      {reply.value ? (
        <LoadedPuzzle puzzle={reply.value} />
      ) : (
        <main class="page narrow">
          <p class="panel" role="status">
            <Waiting reply={reply}>{t("[making it] Setting the puzzle…")}</Waiting>
          </p>
        </main>
      )}
    </>
  );
}
