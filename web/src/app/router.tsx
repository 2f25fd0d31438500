import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export function go(path: string, { replaces = false, state = null as unknown } = {}): void {
  history[replaces ? "replaceState" : "pushState"](state, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function usePath(): string {
  return useAddress("pathname");
}

export function useFragment(): string {
  return useAddress("hash").slice(1);
}

export function useQuery(): URLSearchParams {
  return new URLSearchParams(useAddress("search"));
}

function useAddress(part: "pathname" | "search" | "hash"): string {
  const [value, setValue] = useState(location[part]);
  useLayoutEffect(() => {
    const follow = () => setValue(location[part]);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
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
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={to} class={kind} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}
