import { t } from "../../locales";
import { classes } from "../classes";
import { DialogButton, Scroller } from "../controls";
import type { Line } from "./types";

function Log({ lines }: { lines: Line[] }) {
  return (
    <Scroller kind="log" label={t("Moves so far")}>
      <ol>
        {lines.map((line) => (
          <li key={line.n} class={classes("", { heading: line.isHeading, notice: line.isNotice })}>
            {line.text}
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

export function LogPanel({ lines }: { lines: Line[] }) {
  return (
    <section class="panel log-panel">
      <h2>{t("[of the moves so far] Log")}</h2>
      <Log lines={lines} />
    </section>
  );
}

/** Opens the log on a narrow screen, which has no room for its panel. */
export function LogButton({ lines }: { lines: Line[] }) {
  return (
    <DialogButton
      kind="nav narrow-only"
      label={t("[of the moves so far] Log")}
      title={t("[of the moves so far] Log")}
    >
      <Log lines={lines} />
    </DialogButton>
  );
}
