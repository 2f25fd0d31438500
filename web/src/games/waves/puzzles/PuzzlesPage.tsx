import "../waves.css";
import "../desk.css";
import "./puzzles.css";
import { useState } from "preact/hooks";
import { Bar, Refused } from "../../../app/Page";
import { go, Link, useQuery } from "../../../app/router";
import { Segments } from "../../../ui/Button";
import { capital } from "../../../ui/words";
import { useProgress } from "./progress";
import { Solving } from "./Solving";
import { GRADES, type Grade, gradeIn, NO_SUCH_NUMBER, numberIn, pathOf } from "./series";

const PITCHES: Record<Grade, string> = {
  easy: "Short, simple waves.",
  medium: "A few longer waves.",
  hard: "Few answers, long routes.",
};

export function PuzzlesPage() {
  const query = useQuery();
  if (!query.has("grade") && !query.has("number")) return <Grades fault={null} />;
  const grade = gradeIn(query.get("grade"));
  const number = numberIn(query.get("number") ?? "");
  if (grade && number) return <Solving key={`${grade} ${number}`} grade={grade} number={number} />;
  const why = grade ? NO_SUCH_NUMBER : "The grades are easy, medium and hard.";
  return <Grades fault={`This address leads to no puzzle. ${why}`} />;
}

function Grades({ fault }: { fault: string | null }) {
  return (
    <>
      <Bar title="Puzzles">
        <Link to="/rules/waves">Rules</Link>
        <Link to="/waves/print?page=puzzles">Print</Link>
      </Bar>
      <main class="page reading">
        <Refused message={fault} />
        <p>
          Someone has asked the questions for you. One mine fits the answers, and you need every one
          of them to find it.
        </p>
        <ul class="grades">
          {GRADES.map((grade) => (
            <GradeCard key={grade} grade={grade} />
          ))}
        </ul>
        <p class="note">
          The grade counts how often a methodical solver tries a gem in some place: up to 50 times
          for easy, 100 to 300 for medium, and 800 to 4,000 for hard.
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
      <Link to={pathOf({ grade, number: next })} kind="extra">
        <b class="large">
          {capital(grade)}{" "}
          <span class="rank" aria-hidden="true">
            {"◆".repeat(rank).padEnd(GRADES.length, "◇")}
          </span>
        </b>
        <span class="note">
          {PITCHES[grade]}
          <br />
          Puzzle {next}
          {solved.length > 0 && ` · ${solved.length} solved`}
        </span>
      </Link>
    </li>
  );
}

export function GradeChoice({ grade, onChoose }: { grade: Grade; onChoose(grade: Grade): void }) {
  return (
    <Segments
      label="Grade"
      choices={GRADES.map((each) => [each, capital(each)])}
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
      <h2>Open one by its number</h2>
      <div class="by-number">
        <GradeChoice grade={grade} onChoose={setGrade} />
        <input
          type="text"
          inputMode="numeric"
          aria-label="Number"
          placeholder="Number"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Open
        </button>
      </div>
      <Refused message={refusal} />
    </form>
  );
}
