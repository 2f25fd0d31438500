import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { focusOn } from "../../ui/focus";
import { useRoving } from "../../ui/roving";
import { counted } from "../../ui/words";
import { Tinted } from "./Tinted";

const MOST_UNFILTERED = 30;
const MOST_SHOWN = 400;

interface Props {
  legal: string[];
  picked: string | null;
  /** Whether the keyboard played the last move, and so should start here again. */
  takesFocus: boolean;
  onTouch(action: string): void;
}

/** Actions that differ only in their last word share a row. The rest have the stem "". */
function rowsOf(actions: string[]): Map<string, string[]> {
  const stemOf = (action: string) => action.slice(0, action.trimEnd().lastIndexOf(" ") + 1);
  const sizes = new Map<string, number>();
  for (const stem of actions.map(stemOf)) sizes.set(stem, (sizes.get(stem) ?? 0) + 1);
  const rows = new Map<string, string[]>();
  for (const action of actions) {
    const stem = sizes.get(stemOf(action)) === 1 ? "" : stemOf(action);
    if (!rows.get(stem)?.push(action)) rows.set(stem, [action]);
  }
  return rows;
}

/** The words come in order, and the last may be unfinished. */
function fits(action: string, typed: string): boolean {
  const wanted = typed.toLowerCase().trimStart().split(/\s+/);
  let found = 0;
  for (const word of action.toLowerCase().split(/\s+/)) {
    const next = wanted[found];
    if (next && (found === wanted.length - 1 ? word.startsWith(next) : word === next)) found++;
  }
  return !wanted[found];
}

export function Actions({ legal, picked, takesFocus, onTouch }: Props) {
  const [typed, setTyped] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const roving = useRoving(list);
  useLayoutEffect(() => {
    const isAdrift = document.activeElement?.matches("body, .prompt");
    if (takesFocus && isAdrift) focusOn(list.current?.querySelector("button"));
  }, []);
  const fitting = legal.filter((action) => fits(action, typed));
  return (
    <section class="plain-actions" aria-label="Your actions">
      {legal.length > MOST_UNFILTERED && (
        <div class="plain-filter">
          <input
            type="text"
            aria-label="Find an action"
            placeholder="Find an action"
            autocapitalize="off"
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <span class="note" role="status">
            {fitting.length > MOST_SHOWN && `${MOST_SHOWN} of `}
            {counted(fitting.length, "action")}
          </span>
        </div>
      )}
      <div ref={list} class="plain-rows" role="toolbar" aria-label="Actions" {...roving}>
        {[...rowsOf(fitting.slice(0, MOST_SHOWN))].map(([stem, actions]) => (
          <div key={stem} class="plain-row">
            {stem && (
              <span aria-hidden="true">
                <Tinted text={stem} />
              </span>
            )}
            <div>
              {actions.map((action) => (
                <button
                  key={action}
                  type="button"
                  class={classes("button roving lit", { primary: action === picked })}
                  aria-label={action}
                  aria-pressed={action === picked}
                  onClick={() => onTouch(action)}
                  onFocus={({ currentTarget }) =>
                    currentTarget.scrollIntoView({ block: "nearest" })
                  }
                >
                  <span>
                    <Tinted text={action.slice(stem.length)} />
                  </span>
                </button>
              ))}
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}
