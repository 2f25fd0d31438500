import { h } from "preact";
import { Bar } from "../../../app/Page";
import type { Extra } from "../../../ui/table";
import { Challenge } from "./Challenge";
import { Daily } from "./Daily";
import { Referee } from "./Referee";
import type { Site } from "./site";

const site: Site = { Bar, challenge: "/waves/challenge", file: "/page/referee.html" };

export const REFEREE_PAGES: Extra[] = [
  {
    id: "referee",
    title: "Referee",
    blurb: "One phone replaces the quiz master, so everyone hunts.",
    Page: () => h(Referee, { site }),
  },
  {
    id: "daily",
    title: "Daily mine",
    blurb: "The same mine for everyone today. Can you match the expert?",
    Page: Daily,
  },
  {
    id: "challenge",
    title: "Challenge a friend",
    blurb: "Build a mine, and send it as a link.",
    Page: () => h(Challenge, { site }),
  },
];
