import { h } from "preact";
import { hrefOf } from "../../app/address";
import { Bar } from "../../app/Page";
import { t, verbatim } from "../../locales";
import type { ExtraPage, GameUI } from "../../ui/table/types";

import { CoursePage } from "./course/CoursePage";
import { narrate } from "./narration";
import { PrintPage } from "./print/PrintPage";
import { PuzzlesPage } from "./puzzles/PuzzlesPage";
import { Picture, Rules } from "./Rules";
import { Referee, type Site } from "./referee/Referee";
import { SandboxPage } from "./sandbox/SandboxPage";
import { Challenge } from "./solo/Challenge";
import { Daily } from "./solo/Daily";
import { begunOn, daysUnderWay, keepFinished } from "./solo/days";
import { questionsIn } from "./solo/progress";
import { SolverPage } from "./solver/SolverPage";
import { ReviewBoard } from "./table/ReviewBoard";
import { Table } from "./table/Table";
import type { Options, WavesEvent, WavesView } from "./types.gen";
import { questionCount } from "./words";

const SERVED: Site = {
  Bar,
  challenge: hrefOf("/waves/challenge"),
  file: hrefOf("page/referee.html"),
};

/** The pages that need no table, in the order of the home page. */
const PAGES: ExtraPage[] = [
  {
    id: "referee",
    title: t("[a page that answers in place of a quiz master] Referee"),
    blurb: t("One phone replaces the quiz master, so everyone hunts."),
    Page: () => h(Referee, { site: SERVED }),
  },
  {
    id: "solver",
    title: t("Solver"),
    blurb: t(
      "Tap in the answers from your table. It finds a wrong one, and spoils nothing unasked.",
    ),
    Page: SolverPage,
  },
  {
    id: "daily",
    title: t("Daily mine"),
    blurb: t("The same mine for everyone today. Can you match the expert?"),
    Page: Daily,
  },
  {
    id: "challenge",
    title: t("Challenge a friend"),
    blurb: t("Build a mine, and send it as a link."),
    Page: () => h(Challenge, { site: SERVED }),
  },
  {
    id: "course",
    title: t("Course"),
    blurb: t("Learn to read the waves, in small puzzles of one idea each."),
    Page: CoursePage,
  },
  {
    id: "sandbox",
    title: t("Sandbox"),
    blurb: t("Move the gems about, and watch every wave."),
    Page: SandboxPage,
  },
  {
    id: "puzzles",
    title: t("Puzzles"),
    blurb: t("The answers are given, and one mine fits them. Easy, medium or hard."),
    Page: PuzzlesPage,
  },
  {
    id: "print",
    title: t("Print"),
    blurb: t("A solution sheet for the boxed game, or a page of puzzles. A4 or Letter."),
    Page: PrintPage,
  },
];

export const waves: GameUI<WavesView, WavesEvent, Options> = {
  id: "waves",
  quick: {
    what: (rival) =>
      rival
        ? t("[follows “Play now:”] a duel with {who, name} ({level, level}), with no hints.", {
            who: rival.name,
            level: rival.level,
          })
        : t("[follows “Play now:”] one mine, on your own."),
    minutes: 10,
  },
  score: {
    words: questionCount,
    isLowBetter: true,
    of: (record, seat, points) => (points ? questionsIn(record, seat) : null),
  },
  daily: { title: t("[the game's name, short] Waves"), begunOn, daysUnderWay, keepFinished },
  lessonMinutes: 2,
  afterLesson: { to: "/waves/course", label: t("Practise with small puzzles") },
  keys: [
    [t("[keys] Arrows"), t("On a gem: move it")],
    [verbatim("T, F"), t("On a gem: turn it, flip it")],
    [t("[the key] Delete"), t("On a gem: put it back in the tray")],
  ],
  fullMatch: t("Duel a bot"),
  extraPages: {
    heading: t("More Waves, and help for owners of Orapa Mine"),
    pages: PAGES,
  },
  Picture,
  Rules,
  Table,
  ReviewBoard,
  narrate,
  beats: (fresh) => (fresh.some((event) => event.type === "built") ? 0.4 : 1),
};
