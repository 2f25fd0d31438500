/**
 * The browser's history. Each open sheet has an entry, so that Back closes it.
 *
 * A sheet that is closed in another way leaves its entry, which the next sheet or page takes over,
 * and Back skips. Going back at once would cancel any navigation that had just begun.
 */

interface EntryState {
  /** How many entries of sheets there are, up to this one. */
  sheets?: number;
  /** A page's entry and its sheets' have the same. */
  visit?: number;
  /** Whether a sheet's entry has a newer address than its page's, which Back must not lose. */
  hasMoved?: boolean;
  /** The pages' own, such as a form or a file. */
  [name: string]: unknown;
}

interface Entry {
  state: EntryState;
  url: URL;
}

const closers: (() => void)[] = [];
let last: Entry;

function current(): Entry {
  return { state: history.state ?? {}, url: new URL(location.href) };
}

function write(how: "pushState" | "replaceState", state: EntryState, url?: string | URL): void {
  history[how](state, "", url);
  last = current();
}

function sheetsIn({ state }: Entry): number {
  return state.sheets ?? 0;
}

/** Goes to another page. */
export function addEntry(url: string, state: EntryState, replaces: boolean): void {
  const { sheets, visit, hasMoved } = current().state;
  // The page that is replaced may have an entry under its sheets', and Back must skip that too.
  if (replaces) write("replaceState", { ...state, sheets, visit }, url);
  else write(sheets && !hasMoved ? "replaceState" : "pushState", state, url);
}

/** Keeps data, or a new query, in the page's entry, where a reload finds it. */
export function updateEntry(data: EntryState, url?: string): void {
  const { state, url: before } = current();
  const hasMoved = state.sheets && url && new URL(url, before).href !== before.href;
  write("replaceState", { ...state, ...data, ...(hasMoved && { hasMoved }) }, url);
}

/** Has Back call `close`, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  const entry = current();
  if (sheetsIn(entry) < closers.length) {
    const state = { ...entry.state, visit: entry.state.visit ?? Math.random() };
    write("replaceState", state);
    write("pushState", { ...state, sheets: sheetsIn(entry) + 1 });
  }
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Call it before the router listens, which then never sees an entry's older address. */
export function watchHistory(): void {
  last = current();
  addEventListener("popstate", closeOrSkipSheet);
}

function closeOrSkipSheet({ isTrusted }: PopStateEvent): void {
  const [left, reached] = [last, current()];
  last = reached;
  const sheets = sheetsIn(reached);
  const isSamePage = left.state.visit === reached.state.visit;
  if (!isTrusted || !isSamePage || sheets !== sheetsIn(left) - 1) return;
  write("replaceState", { ...left.state, sheets }, left.url);
  if (closers.length > sheets) closers.at(-1)?.();
  else history.back();
}
