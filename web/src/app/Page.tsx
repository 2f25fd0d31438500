import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "./router";

interface BarProps {
  title?: string;
  children?: ComponentChildren;
}

export function Bar({ title, children }: BarProps) {
  useEffect(() => {
    document.title = title ? `${title} · prismbox` : "prismbox";
  }, [title]);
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

export function Problem({ title, children }: Required<BarProps>) {
  return (
    <>
      <Bar />
      <main class="page narrow">
        <section class="panel" role="alert">
          <h1>{title}</h1>
          <p>{children}</p>
          <a class="button primary" href="/">
            See the games
          </a>
        </section>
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
