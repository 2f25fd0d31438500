import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { setTitle } from "./attention";
import { Link } from "./router";

interface BarProps {
  title?: string;
  children?: ComponentChildren;
}

export function Bar({ title, children }: BarProps) {
  useEffect(() => setTitle(title ? `${title} · prismbox` : "prismbox"), [title]);
  return (
    <header class="bar">
      <Link to="/" kind="brand" label="prismbox: all games">
        <img src="/page/icon.svg" alt="" />
        <span class={title && "wide-only"}>prismbox</span>
      </Link>
      {title && <h1>{title}</h1>}
      <nav>{children}</nav>
    </header>
  );
}

interface ProblemProps extends Required<BarProps> {
  /** Where to go from here. It loads the page afresh. */
  way?: [words: string, to: string];
}

export function Problem({ title, way = ["See the games", "/"], children }: ProblemProps) {
  return (
    <>
      <Bar />
      <main class="page narrow">
        <section class="panel" role="alert">
          <h1>{title}</h1>
          <p>{children}</p>
          <a class="button primary" href={way[1]}>
            {way[0]}
          </a>
        </section>
      </main>
    </>
  );
}

export function Working({ title, children }: Required<BarProps>) {
  return (
    <>
      <Bar title={title} />
      <main class="page narrow">
        <p class="panel working" role="status">
          {children}
        </p>
      </main>
    </>
  );
}

export function Refused({ message }: { message: string | null }) {
  return message ? (
    <p class="warning" role="alert">
      {message}
    </p>
  ) : null;
}
