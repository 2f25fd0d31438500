/**
 * Runs the core's jobs in workers of their own. Each takes tens of megabytes, so there is usually
 * one. A second starts only if a bot would otherwise wait for the solver or a review.
 */

import { currentPath } from "../../app/address";
import { t } from "../../locales";
import type { Refusal } from "../../transport/types";
import { counting } from "../status";
import { Python } from "./python";
import type { Answer, JobKind } from "./worker";

const LAST_IDLE_MS = 300_000;
const SPARE_IDLE_MS = 10_000;
/** A job that nobody waits for gets this long to end, since stopping it costs a new worker. */
const GRACE_MS = 2000;
const STOPPED = t("That work was stopped, perhaps for lack of memory. Try again.");

interface Job {
  text: string;
  kind: JobKind;
  /** The page that asked for it. */
  path: string;
  finish(answer: Answer): void;
}

interface Runner {
  python: Python;
  job: Job | null;
  idleTimer: number;
}

let queue: Job[] = [];
let runners: Runner[] = [];

export function runJob(text: string, kind: JobKind): Promise<Answer> {
  const answer = new Promise<Answer>((finish) => {
    queue.push({ text, kind, path: currentPath(), finish });
    dispatch();
  });
  return kind === "warm-up" ? answer : counting("jobWaits", answer);
}

/** Starts a worker ahead of the first job. */
export function startRunner(): void {
  if (!runners.length) rest(newRunner());
}

function newRunner(): Runner {
  const runner: Runner = { python: new Python("jobs"), job: null, idleTimer: 0 };
  runners.push(runner);
  runner.python.ended.catch(() => {
    runners = runners.filter((each) => each !== runner);
    dispatch();
  });
  return runner;
}

function dispatch(): void {
  for (const job of queue) {
    const isLikeIt = ({ job: other }: Runner) =>
      other && (other.kind === "other") === (job.kind === "other");
    if (runners.some(isLikeIt)) continue;
    // A bot's job is short, so the solver's can wait for it.
    const mayStart = job.kind !== "other" || !runners.length;
    const runner = runners.find((each) => !each.job) ?? (mayStart && newRunner());
    if (!runner) continue;
    queue = queue.filter((each) => each !== job);
    run(runner, job);
  }
}

async function run(runner: Runner, job: Job): Promise<void> {
  clearTimeout(runner.idleTimer);
  runner.job = job;
  try {
    job.finish({ value: await runner.python.ask(job.text) });
    runner.job = null;
    rest(runner);
    dispatch();
  } catch (error) {
    fail(job, (error as Refusal).isTemporary ? STOPPED : (error as Refusal).message);
  }
}

function fail(job: Job, message: string): void {
  job.finish({ error: { code: "worker_unavailable", message } });
}

function rest(runner: Runner): void {
  const idle = runner === runners[0] ? LAST_IDLE_MS : SPARE_IDLE_MS;
  runner.idleTimer = setTimeout(() => runner.python.stop(), idle);
}

/** Drops the solver's jobs and reviews of pages that the player has left, to save the battery. */
export function dropAbandonedJobs(): void {
  const isAbandoned = (job: Job | null) => job?.kind === "other" && job.path !== currentPath();
  for (const job of queue.filter(isAbandoned)) fail(job, STOPPED);
  queue = queue.filter((job) => !isAbandoned(job));
  setTimeout(() => {
    for (const { job, python } of runners) if (isAbandoned(job)) python.stop();
  }, GRACE_MS);
}
