import { Bar, ErrorMessage } from "../../../app/Page";
import { useQuery } from "../../../app/router";
import { t } from "../../../locales";
import type { Puzzle } from "../../../transport/calls.gen";
import { Button, Segments, Switch, TextInput } from "../../../ui/controls";
import type { Mine } from "../mine/geometry";
import { GradeChoice } from "../puzzles/PuzzlesPage";
import { nextNumber } from "../puzzles/progress";
import {
  type Grade,
  gradeIn,
  loadPuzzle,
  NO_SUCH_NUMBER,
  numberIn,
  solutionOf,
} from "../puzzles/series";
import { useReply, Waiting } from "../reply";
import { PER_PAGE, PuzzlesPaper, SheetPaper, SolutionsPaper } from "./Paper";

const TYPING_PAUSE = 400;

/** Loads the puzzles one at a time, which leaves the solver free for others in between. */
async function loadPage(grade: Grade, first: number, withSolutions: boolean) {
  const puzzles: Puzzle[] = [];
  const solutions: Mine[] = [];
  for (let number = first; puzzles.length < PER_PAGE; number = nextNumber(number)) {
    const puzzle = await loadPuzzle({ grade, number });
    puzzles.push(puzzle);
    if (withSolutions) solutions.push(await solutionOf(puzzle));
  }
  return { puzzles, solutions };
}

/** The page for printing. Its settings are in its address, so that a reload keeps them. */
export function PrintPage() {
  const query = useQuery();
  const choose = (name: string, value: string) => {
    query.set(name, value);
    history.replaceState(null, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  const page = query.get("page") === "puzzles" ? "puzzles" : "sheet";
  const grade = gradeIn(query.get("grade")) ?? "easy";
  const typed = query.get("from") ?? "1";
  const first = numberIn(typed);
  const withSolutions = query.get("solutions") === "yes";
  const reply = useReply(
    page === "puzzles" && first ? `${grade} ${first} ${withSolutions}` : null,
    () => loadPage(grade, first ?? 1, withSolutions),
    TYPING_PAUSE,
  );
  const isReady = page === "sheet" || reply.value !== undefined;

  return (
    <>
      <Bar title={t("Print")} />
      <main class="page printing">
        <section class="panel">
          <Segments
            label={t("What to print")}
            choices={[
              ["sheet", t("Solution sheet")],
              ["puzzles", t("Page of puzzles")],
            ]}
            chosen={page}
            onChoose={(each) => choose("page", each)}
          />
          {page === "puzzles" && (
            <>
              <GradeChoice grade={grade} onChoose={(each) => choose("grade", each)} />
              <label class="field">
                <span>{t("[the number of the first puzzle to print] From number")}</span>
                <TextInput
                  inputMode="numeric"
                  value={typed}
                  onChange={(text) => choose("from", text)}
                />
              </label>
              <ErrorMessage message={first ? null : NO_SUCH_NUMBER} />
              <Switch
                checked={withSolutions}
                onChange={(on) => choose("solutions", on ? "yes" : "no")}
              >
                {t("Solutions, on a second page")}
              </Switch>
            </>
          )}
          <Button primary dim={!isReady} onTap={() => isReady && print()}>
            {t("Print")}
          </Button>
          <p class="note" role="status">
            {isReady || !first ? (
              t("It fits A4 and Letter, and needs no colour.")
            ) : (
              <Waiting reply={reply}>{t("[making them] Setting the puzzles…")}</Waiting>
            )}
          </p>
        </section>
        <div class="papers">
          {page === "sheet" && <SheetPaper />}
          {reply.value && <PuzzlesPaper puzzles={reply.value.puzzles} />}
          {reply.value && withSolutions && <SolutionsPaper {...reply.value} />}
        </div>
      </main>
    </>
  );
}
