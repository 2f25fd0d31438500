/** Plays a lesson from positions fetched at the start, so it takes only the move being taught. */

import type { LessonData, LessonStep } from "../../transport/calls.gen";
import { readStored, removeStored, tableKey, writeStored } from "../../ui/storage";
import { Playback, type Position } from "../../ui/table/playback";
import { HUMAN } from "../../ui/table/types";

const LEARNER = 0;

export class LessonPlayback extends Playback {
  readonly isBusy = false;
  private readonly progressKey = tableKey(this.id, "progress");

  constructor(
    game: string,
    private readonly lesson: LessonData,
  ) {
    super(`lesson-${game}`);
    const reached = readStored(this.progressKey, 0, (at) => Boolean(lesson.steps[at]?.cue));
    if (!reached) removeStored(tableKey(this.id));
    for (let at = 0; at <= reached; at++) this.take(this.positionAt(at));
    const last = this.frames.slice(-1);
    this.frames = last.map((frame) => ({ ...frame, before: null }));
  }

  play(actions: string[]): void {
    const { cue } = this.step;
    if (!cue) return;
    if (actions.join() !== cue.actions.join()) {
      this.onRefusal(cue.nudge);
      return;
    }
    do this.take(this.positionAt(this.version + 1));
    while (!this.step.cue && this.version < this.lesson.steps.length - 1);
    writeStored(this.progressKey, this.version);
  }

  async whyNot(): Promise<string | null> {
    return this.step.cue?.nudge ?? null;
  }

  private get version(): number {
    return this.latest?.version ?? 0;
  }

  private get step(): LessonStep {
    return this.lesson.steps[this.version] as LessonStep;
  }

  private positionAt(version: number): Position {
    const { options, names, steps } = this.lesson;
    const { view, events, previews, cue } = steps[version] as LessonStep;
    const { to_act, result } = view as Pick<Position, "to_act" | "result">;
    return {
      options,
      seat: LEARNER,
      seats: names.map((name, seat) => ({
        name,
        kind: seat === LEARNER ? HUMAN : "easy",
        connected: true,
      })),
      status: result ? "over" : "playing",
      version,
      seq: steps.slice(0, version).filter((each) => each.cue).length,
      to_act,
      legal_actions: cue?.actions.slice(0, 1) ?? [],
      view,
      events,
      result,
      previews,
    };
  }
}
