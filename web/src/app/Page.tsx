/** What every page shares: the top bar, the tab's title, errors, and a game's style scope. */

import type { ComponentChildren, HTMLAttributes } from "preact";
import { useEffect } from "preact/hooks";
import { t, unmarked, verbatim } from "../locales";
import { BarTitle } from "../ui/BarTitle";
import { hrefOf } from "./address";
import type { Game } from "./games";
import { Link } from "./router";

interface BarProps {
  title?: string;
  children?: ComponentChildren;
}

/** The top bar, with the page's title and links. It also sets the tab's title. */
export function Bar({ title, children }: BarProps) {
  useEffect(() => {
    tabTitle = title ? `${title} · prismbox` : "prismbox";
    updateTab();
  }, [title]);
  return (
    <header class="bar">
      <Link to="/" kind="brand" label={t("prismbox: all games")}>
        <img src={hrefOf("page/icon.svg")} alt="" />
        <span class={title && "wide-only"}>{verbatim("prismbox")}</span>
      </Link>
      {title && <BarTitle title={title} />}
      <nav>{children}</nav>
    </header>
  );
}

export function NarrowPage({ title, children }: BarProps) {
  return (
    <>
      <Bar title={title} />
      <main class="page narrow">{children}</main>
    </>
  );
}

interface ErrorPageProps extends Required<BarProps> {
  /** A link out of the error. Following it reloads the page. */
  exit?: [words: string, to: string];
}

export function ErrorPage({ title, exit = [t("See the games"), "/"], children }: ErrorPageProps) {
  return (
    <NarrowPage>
      <section class="panel" role="alert">
        <h1>{title}</h1>
        <p>{children}</p>
        <a class="button primary" href={hrefOf(exit[1])}>
          {exit[0]}
        </a>
      </section>
    </NarrowPage>
  );
}

export function ErrorMessage({ message }: { message: string | null }) {
  return message ? (
    <p class="warning" role="alert">
      {message}
    </p>
  ) : null;
}

/** A game's style sheets apply only inside this. Do not put one game's inside another's. */
export function GameScope({ game, ...rest }: { game: Game } & HTMLAttributes<HTMLDivElement>) {
  return <div data-ui={game.ui.folder ?? game.ui.id} {...rest} />;
}

// The browser tab's title and icon. A tab in the background shows when the player is needed.
let tabTitle = "prismbox";
let tabAlert: string | null = null;

export function updateTab(): void {
  const showsAlert = tabAlert !== null && document.hidden;
  document.title = unmarked(showsAlert ? `● ${tabAlert} · ${tabTitle}` : tabTitle);
  const icon = document.querySelector("link[rel=icon]");
  const href = hrefOf(showsAlert ? "page/icon-turn.svg" : "page/icon.svg");
  if (icon?.getAttribute("href") !== href) icon?.setAttribute("href", href);
}
document.addEventListener("visibilitychange", updateTab);

/** Shows the text, such as "Your turn", in the tab's title while the tab is hidden. */
export function useTabAlert(text: string | null): void {
  useEffect(() => {
    tabAlert = text;
    updateTab();
    return () => {
      tabAlert = null;
      updateTab();
    };
  }, [text]);
}
