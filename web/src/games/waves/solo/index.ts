import { h } from "preact";
import type { Extra } from "../../../ui/table";
import { SERVED } from "../referee";
import { Challenge } from "./Challenge";
import { Daily } from "./Daily";

export const SOLO_PAGES: Extra[] = [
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
    Page: () => h(Challenge, { site: SERVED }),
  },
];
