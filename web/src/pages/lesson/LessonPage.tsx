import { useLayoutEffect, useMemo } from "preact/hooks";
import { againstBots, type Game } from "../../app/games";
import { Bar, ErrorPage, GameScope } from "../../app/Page";
import { Link, useQuery } from "../../app/router";
import { t } from "../../locales";
import { transport } from "../../transport";
import type { LessonData } from "../../transport/calls.gen";
import { useAsking, useLoaded } from "../../transport/hooks";
import { openTable } from "../../transport/seats";
import { clearSpeech } from "../../ui/access/speech";
import { Button } from "../../ui/controls";
import { useRedraw } from "../../ui/hooks";
import type { Table } from "../../ui/table/types";
import { RoomNotice } from "../room/RoomNotice";
import { GameBar } from "../table/TableBar";
import { useTable } from "../table/useTable";
import { LessonPlayback } from "./playback";

export function LessonPage({ game }: { game: Game }) {
  const [lesson, failure] = useLoaded(game.id, () =>
    transport.call("lesson", { game_id: game.id }),
  );
  if (failure) return <ErrorPage title={t("The guided game cannot start")}>{failure}</ErrorPage>;
  return lesson ? <Lesson game={game} lesson={lesson} /> : <Bar title={game.title} />;
}

function Lesson({ game, lesson }: { game: Game; lesson: LessonData }) {
  const playback = useMemo(() => new LessonPlayback(game.id, lesson), [lesson]);
  playback.onChange = useRedraw();
  const base = useTable(game.ui, playback);
  const [ask] = useAsking(base.explain);
  const waitingAt = useQuery().get("table");
  const cue = lesson.steps[base.version]?.cue ?? null;
  const cues = lesson.steps.flatMap((step, at) => (step.cue ? [at] : []));
  const cuesDone = cues.filter((at) => at < base.version).length;
  useLayoutEffect(() => clearSpeech, []);

  const { afterLesson } = game.ui;
  const tablePath = waitingAt && /^\w+$/.test(waitingAt) ? `/t/${waitingAt}` : null;
  const table: Table = {
    ...base,
    cue,
    dock: {
      progress: cuesDone / cues.length,
      ...(cue && { headline: cue.rule, detail: cue.text }),
      ...(base.result && { detail: lesson.ending }),
    },
    endButtons: tablePath ? (
      <Link to={tablePath} kind="button primary">
        {t("Back to your friends")}
      </Link>
    ) : (
      <>
        <Button primary onTap={() => ask(() => openTable(againstBots(game, game.short), true))}>
          {t("[start a real game, after the guided one] Play for real")}
        </Button>
        <Link to={`/new/${game.id}`} kind="button">
          {t("Play with friends")}
        </Link>
        {afterLesson && (
          <div class="second-row">
            <Link to={afterLesson.to} kind="button small">
              {afterLesson.label}
            </Link>
          </div>
        )}
      </>
    ),
  };
  return (
    <GameScope game={game} style={{ "--beat": `${table.beat}ms` }}>
      <GameBar game={game} log={table.log} options={lesson.options}>
        <Link to={tablePath ?? "/"}>{t("[leave the guided game] Exit")}</Link>
      </GameBar>
      <game.ui.Table table={table} />
      {waitingAt && <RoomNotice id={waitingAt} />}
    </GameScope>
  );
}
