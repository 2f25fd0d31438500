import { Bar, ErrorMessage } from "../../../app/Page";
import { Link, useQuery } from "../../../app/router";
import { classes } from "../../../ui/classes";
import { DialogButton } from "../../../ui/controls";
import { useProgress as usePuzzleProgress } from "../puzzles/progress";
import { pathOf as pathOfPuzzle } from "../puzzles/series";
import { IDEAS, type Idea, WHOLE_MINE } from "./ideas";
import { PuzzleStep } from "./PuzzleStep";
import { IdeaPicture, Replay } from "./parts";
import { COURSE, END, PUZZLES, pathOf, stepAfter, stepToResume, useSolved } from "./progress";

export function CoursePage() {
  const step = useQuery().get("step");
  const idea = IDEAS.find((each) => [each, ...each.puzzles].some(({ id }) => id === step));
  if (!idea && step !== END) return <Contents isLost={step !== null} />;
  const puzzle = idea?.puzzles.find(({ id }) => id === step);
  const place = idea && puzzle && `${idea.puzzles.indexOf(puzzle) + 1}/${idea.puzzles.length}`;
  return (
    <div class="course">
      <Bar title={idea && place ? `${idea.title} ${place}` : (idea?.title ?? "What next")}>
        {idea && puzzle && (
          <DialogButton kind="nav idea-button" label="Idea" title={idea.title}>
            <p>{idea.text}</p>
            <IdeaPicture {...idea} />
          </DialogButton>
        )}
        <Link to={COURSE}>Course</Link>
      </Bar>
      {!idea ? (
        <Ending />
      ) : puzzle ? (
        <PuzzleStep key={step} idea={idea} puzzle={puzzle} />
      ) : (
        <Replay
          key={step}
          {...idea.example}
          label="An example"
          headline={`Idea ${IDEAS.indexOf(idea) + 1} of ${IDEAS.length}.`}
          detail={idea.text}
        >
          <Link to={pathOf(stepAfter(idea.id))} kind="button primary">
            Try it
          </Link>
        </Replay>
      )}
    </div>
  );
}

function EasyPuzzleLink() {
  const { next } = usePuzzleProgress("easy");
  return (
    <Link to={pathOfPuzzle({ grade: "easy", number: next })} kind="button primary">
      Try an easy puzzle
    </Link>
  );
}

function Ending() {
  return (
    <Replay
      label="A whole mine"
      mine={WHOLE_MINE}
      waves={["A", "5", "H", "B"]}
      headline="Now for a whole mine."
      detail="An easy puzzle hides all five gems. Start with its clear waves and its plain colours, and leave the mixed ones for last."
    >
      <Link to="/waves/sandbox" kind="button">
        Sandbox
      </Link>
      <EasyPuzzleLink />
    </Replay>
  );
}

function Contents({ isLost }: { isLost: boolean }) {
  const [solved] = useSolved();
  const resumed = stepToResume(solved);
  return (
    <>
      <Bar title="Waves course">
        <Link to="/rules/waves">Rules</Link>
        <Link to="/waves/sandbox">Sandbox</Link>
      </Bar>
      <main class="page reading">
        <ErrorMessage message={isLost ? "This address leads to no step of the course." : null} />
        <header class="course-head">
          <p>
            <b class="large">Read the waves</b>
            <span class="note">
              {solved.length
                ? `${solved.length} of ${PUZZLES.length} puzzles solved.`
                : `${IDEAS.length} ideas, in ${PUZZLES.length} small puzzles.`}
            </span>
          </p>
          {resumed === END ? (
            <EasyPuzzleLink />
          ) : (
            <Link to={pathOf(resumed)} kind="button primary">
              {solved.length ? "Continue" : "Start"}
            </Link>
          )}
        </header>
        <ol class="ideas">
          {IDEAS.map((idea) => (
            <IdeaCard key={idea.id} idea={idea} solved={solved} />
          ))}
        </ol>
      </main>
    </>
  );
}

function IdeaCard({ idea, solved }: { idea: Idea; solved: string[] }) {
  return (
    <li class="idea-card">
      <IdeaPicture {...idea} />
      <h2>
        <Link to={pathOf(idea.id)}>{idea.title}</Link>
      </h2>
      <p class="note">{idea.text}</p>
      <div class="idea-puzzles">
        {idea.puzzles.map(({ id }, at) => {
          const isDone = solved.includes(id);
          return (
            <Link
              key={id}
              to={pathOf(id)}
              kind={classes("button small", { done: isDone })}
              label={`${idea.title}, puzzle ${at + 1}${isDone ? ", solved" : ""}`}
            >
              {at + 1} {isDone && "✓"}
            </Link>
          );
        })}
      </div>
    </li>
  );
}
