/** Starts the Referee's single file. It has no paths, so a fragment opens a challenge. */

import { t, verbatim } from "../../../locales";
import { BarTitle } from "../../../ui/BarTitle";
import "../../../app/shell.css";
import "../waves.css";
import "./referee.css";
import { useEffect } from "preact/hooks";
import { useFragment } from "../../../app/router";
import { start } from "../../../ui/start";
import { migrateStorage } from "../../../ui/storage";
import { Challenge, NEW_CHALLENGE } from "../solo/Challenge";
import { Referee, type Site } from "./Referee";

const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

const FILE: Site = {
  Bar({ title, children }) {
    useEffect(() => {
      document.title = `${title} · prismbox`;
    }, [title]);
    return (
      <header class="bar">
        {/* biome-ignore lint/a11y/useValidAnchor: the Referee is this file with no fragment */}
        <a href="#" class="brand" aria-label={t("prismbox: the Referee")}>
          <img src={ICON} alt="" />
          <span class="wide-only">{verbatim("prismbox")}</span>
        </a>
        <BarTitle title={title} />
        <nav>{children}</nav>
      </header>
    );
  },
  challenge: `#${NEW_CHALLENGE}`,
};

function SingleFile() {
  return useFragment() ? <Challenge site={FILE} /> : <Referee site={FILE} />;
}

migrateStorage();
start(<SingleFile />);
