import { h } from "preact";
import { Bar } from "../../../app/Page";
import type { Extra } from "../../../ui/table";
import { Referee } from "./Referee";
import type { Site } from "./site";

export const SERVED: Site = { Bar, challenge: "/waves/challenge", file: "/page/referee.html" };

export const REFEREE_PAGES: Extra[] = [
  {
    id: "referee",
    title: "Referee",
    blurb: "One phone replaces the quiz master, so everyone hunts.",
    Page: () => h(Referee, { site: SERVED }),
  },
];
