import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import { focusOn, useRoving } from "../../ui/access/focus";
import { classes } from "../../ui/classes";
import { TextInput } from "../../ui/controls";
import { Tinted } from "./Board";

const MAX_WITHOUT_SEARCH = 30;
const MAX_SHOWN = 400;

interface Props {
  legal: string[];
  picked: string | null;
  /** Whether the last move was played by keyboard, so that the focus should come back here. */
  takesFocus: boolean;
  onTap(action: string): void;
}

/** Groups actions by their stem: all but the last word. Those with a unique stem go under "". */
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

/** Whether the action has the typed words, in order. The last typed word may be unfinished. */
function matches(action: string, typed: string): boolean {
  const wanted = typed.toLowerCase().trimStart().split(/\s+/);
  let found = 0;
  for (const word of action.toLowerCase().split(/\s+/)) {
    const next = wanted[found];
    if (next && (found === wanted.length - 1 ? word.startsWith(next) : word === next)) found++;
  }
  return !wanted[found];
}

/** The legal actions as rows of buttons, with a search field if there are many. */
export function Actions({ legal, picked, takesFocus, onTap }: Props) {
  const [typed, setTyped] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const roving = useRoving(list);
  useLayoutEffect(() => {
    const hasLostFocus = document.activeElement?.matches("body, .prompt");
    if (takesFocus && hasLostFocus) focusOn(list.current?.querySelector("button"));
  }, []);
  const matching = legal.filter((action) => matches(action, typed));
  return (
    <section class="plain-actions" aria-label={t("Your actions")}>
      {legal.length > MAX_WITHOUT_SEARCH && (
        <div class="plain-filter">
          <TextInput
            aria-label={t("Find an action")}
            placeholder={t("Find an action")}
            autocapitalize="off"
            autocomplete="off"
            value={typed}
            onChange={setTyped}
          />
          <span class="note" role="status">
            {matching.length > MAX_SHOWN
              ? t("{shown, number} of {count, plural, other {# actions}}", {
                  shown: MAX_SHOWN,
                  count: matching.length,
                })
              : t("{count, plural, one {# action} other {# actions}}", { count: matching.length })}
          </span>
        </div>
      )}
      <div
        ref={list}
        class="plain-rows"
        role="toolbar"
        aria-label={t("[in a game] Actions")}
        {...roving}
      >
        {[...rowsOf(matching.slice(0, MAX_SHOWN))].map(([stem, actions]) => (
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
                  onClick={() => onTap(action)}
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
