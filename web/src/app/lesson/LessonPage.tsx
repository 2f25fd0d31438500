import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useRedraw } from "../../ui/hooks";
import { hush } from "../../ui/speech";
import type { Table } from "../../ui/table";
import { request } from "../api";
import { useAsking, useLoaded } from "../asking";
import { againstBots, type Game } from "../games";
import { Bar, Problem } from "../Page";
import { Summons } from "../room/Summons";
import { Link, useQuery } from "../router";
import { openTable } from "../seats";
import type { Course } from "../server.gen";
import { GameBar } from "../TableBar";
import { useTable } from "../useTable";
import { LessonReel } from "./reel";

export function LessonPage({ game }: { game: Game }) {
  const [course, failure] = useLoaded(game.id, () => request<Course>("GET", `lessons/${game.id}`));
  if (failure) return <Problem title="The guided game cannot start">{failure}</Problem>;
  return course ? <Lesson game={game} course={course} /> : <Bar title={game.title} />;
}

function Lesson({ game, course }: { game: Game; course: Course }) {
  const reel = useMemo(() => new LessonReel(game.id, course), [course]);
  reel.onChange = useRedraw();
  const plain = useTable(game.drawn, reel);
  const [ask] = useAsking(plain.explain);
  const waitingAt = useQuery().get("table");
  const cue = course.scenes[plain.version]?.cue ?? null;
  const cues = course.scenes.flatMap((scene, at) => (scene.cue ? [at] : []));
  const done = cues.filter((at) => at < plain.version).length;
  useLayoutEffect(() => hush, []);

  const way = waitingAt && /^\w+$/.test(waitingAt) ? `/t/${waitingAt}` : null;
  const table: Table = {
    ...plain,
    cue,
    dock: {
      progress: done / cues.length,
      ...(cue && { headline: cue.rule, detail: cue.text }),
      ...(plain.result && { detail: course.ending }),
    },
    again: way ? (
      <Link to={way} kind="button primary">
        Back to your friends
      </Link>
    ) : (
      <>
        <Button primary onTap={() => ask(() => openTable(againstBots(game, game.short), true))}>
          Play for real
        </Button>
        <Link to={`/new/${game.id}`} kind="button">
          Play with friends
        </Link>
      </>
    ),
  };
  return (
    <div style={{ "--beat": `${table.beat}ms` }}>
      <GameBar game={game} log={table.log} options={course.options}>
        <Link to={way ?? "/"}>Exit</Link>
      </GameBar>
      <game.drawn.Table table={table} />
      {waitingAt && <Summons id={waitingAt} />}
    </div>
  );
}
