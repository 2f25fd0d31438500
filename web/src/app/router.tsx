/** Moves between pages without a reload. Paths start at the site's root, as in "/rules/waves". */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { addEntry } from "../ui/history";
import { hrefOf } from "./address";

export function go(path: string, { replaces = false, state = {} } = {}): void {
  addEntry(hrefOf(path), state, replaces);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function useFragment(): string {
  return useAddressPart(() => location.hash.slice(1));
}

export function useQuery(): URLSearchParams {
  return new URLSearchParams(useAddressPart(() => location.search));
}

/** Returns a part of the address, and redraws the component when that part changes. */
export function useAddressPart(read: () => string): string {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const update = () => setValue(read());
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return value;
}

interface Props {
  to: string;
  kind?: string;
  label?: string;
  children: ComponentChildren;
}

export function Link({ to, kind, label, children }: Props) {
  const follow = (event: MouseEvent) => {
    // With these keys, the browser opens a new tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={hrefOf(to)} class={kind} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}
