/** A lesson as a table. The server has played it through, so only the taught move leads on. */
import { forgetAll, keep, recall, tableKey } from "../../ui/kept";
import { HUMAN } from "../games";
import { Reel, type Shown } from "../reel";
import type { Course, Scene } from "../server.gen";

const LEARNER = 0;

export class LessonReel extends Reel {
  readonly isBusy = false;

  constructor(
    game: string,
    private readonly course: Course,
  ) {
    super(`lesson-${game}`);
    const kept = recall(this.progressKey, 0, (at) => Boolean(course.scenes[at]?.cue));
    if (!kept) forgetAll(tableKey(this.id));
    for (let at = 0; at <= kept; at++) this.take(this.sceneAt(at));
    const last = this.frames.slice(-1);
    this.frames = last.map((frame) => ({ ...frame, before: null }));
  }

  play(actions: string[]): void {
    const { cue } = this.scene;
    if (!cue) return;
    if (actions.join() !== cue.actions.join()) {
      this.onRefusal(cue.nudge);
      return;
    }
    do this.take(this.sceneAt(this.version + 1));
    while (!this.scene.cue && this.version < this.course.scenes.length - 1);
    keep(this.progressKey, this.version);
  }

  async whyNot(): Promise<string | null> {
    return this.scene.cue?.nudge ?? null;
  }

  private get progressKey(): string {
    return tableKey(this.id, "progress");
  }

  private get version(): number {
    return this.latest?.version ?? 0;
  }

  private get scene(): Scene {
    return this.course.scenes[this.version] as Scene;
  }

  private sceneAt(version: number): Shown {
    const { options, scenes } = this.course;
    const { view, events, previews, cue } = scenes[version] as Scene;
    const { to_act, result } = view as Pick<Shown, "to_act" | "result">;
    return {
      options,
      seat: LEARNER,
      seats: Array.from({ length: Number(options.players) }, (_, seat) => ({
        name: seat === LEARNER ? "Player" : `Bot ${seat}`,
        kind: seat === LEARNER ? HUMAN : "easy",
        connected: true,
      })),
      status: result ? "over" : "playing",
      version,
      seq: scenes.slice(0, version).filter((each) => each.cue).length,
      to_act,
      legal_actions: cue?.actions.slice(0, 1) ?? [],
      view,
      events,
      result,
      previews,
    };
  }
}
