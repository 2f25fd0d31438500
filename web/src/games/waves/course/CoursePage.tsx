import { Bar, ErrorMessage } from "../../../app/Page";
import { Link, useQuery } from "../../../app/router";
import { t } from "../../../locales";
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
      <Bar title={idea && place ? `${idea.title} ${place}` : (idea?.title ?? t("What next"))}>
        {idea && puzzle && (
          <DialogButton
            kind="nav idea-button"
            label={t("[one of the course's lessons] Idea")}
            title={idea.title}
          >
            <p>{idea.text}</p>
            <IdeaPicture {...idea} />
          </DialogButton>
        )}
        <Link to={COURSE}>{t("Course")}</Link>
      </Bar>
      {!idea ? (
        <Ending />
      ) : puzzle ? (
        <PuzzleStep key={step} idea={idea} puzzle={puzzle} />
      ) : (
        <Replay
          key={step}
          {...idea.example}
          label={t("An example")}
          headline={t("Idea {number, number} of {count, number}.", {
            number: IDEAS.indexOf(idea) + 1,
            count: IDEAS.length,
          })}
          detail={idea.text}
        >
          <Link to={pathOf(stepAfter(idea.id))} kind="button primary">
            {t("Try it")}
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
      {t("Try an easy puzzle")}
    </Link>
  );
}

function Ending() {
  return (
    <Replay
      label={t("A whole mine")}
      mine={WHOLE_MINE}
      waves={["A", "5", "H", "B"]}
      headline={t("Now for a whole mine.")}
      detail={t(`An easy puzzle hides all five gems. Start with its clear waves and its plain
        colours, and leave the mixed ones for last.`)}
    >
      <Link to="/waves/sandbox" kind="button">
        {t("Sandbox")}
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
      <Bar title={t("Waves course")}>
        <Link to="/rules/waves">{t("Rules")}</Link>
        <Link to="/waves/sandbox">{t("Sandbox")}</Link>
      </Bar>
      <main class="page reading">
        <ErrorMessage message={isLost ? t("This address leads to no step of the course.") : null} />
        <header class="course-head">
          <p>
            <b class="large">{t("Read the waves")}</b>
            <span class="note">
              {solved.length
                ? t(
                    "{solved, number} of {count, plural, one {# puzzle} other {# puzzles}} solved.",
                    { solved: solved.length, count: PUZZLES.length },
                  )
                : t(
                    `{ideas, plural, one {# idea} other {# ideas}},
                    in {puzzles, plural, one {# small puzzle} other {# small puzzles}}.`,
                    { ideas: IDEAS.length, puzzles: PUZZLES.length },
                  )}
            </span>
          </p>
          {resumed === END ? (
            <EasyPuzzleLink />
          ) : (
            <Link to={pathOf(resumed)} kind="button primary">
              {solved.length ? t("Continue") : t("[begin the course] Start")}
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
              label={
                isDone
                  ? t("{title}, puzzle {number}, solved", { title: idea.title, number: at + 1 })
                  : t("{title}, puzzle {number}", { title: idea.title, number: at + 1 })
              }
            >
              {at + 1} {isDone && "✓"}
            </Link>
          );
        })}
      </div>
    </li>
  );
}
