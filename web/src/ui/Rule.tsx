import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** The viewBox of `figure`, which is SVG content. */
  box: string;
  figure: ComponentChildren;
  children: ComponentChildren;
}

/** One illustrated step of a rules page. */
export function Rule({ title, box, figure, children }: Props) {
  return (
    <section class="rule">
      <svg viewBox={box} aria-hidden="true">
        {figure}
      </svg>
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
    </section>
  );
}
