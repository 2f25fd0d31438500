import type { ComponentChildren, SVGAttributes } from "preact";
import { classes } from "./classes";

interface Props extends SVGAttributes<SVGGElement> {
  label: string;
  kind: string;
  /** Whether touching it does something now. Otherwise `onTap` should say why not. */
  lit?: boolean;
  chosen?: boolean;
  onTap(): void;
  children: ComponentChildren;
}

/** A drawn thing that works as a button, by touch, mouse or keyboard. */
export function Touch({ label, kind, lit, chosen, onTap, children, ...rest }: Props) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onTap();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      role="button"
      tabindex={0}
      aria-label={label}
      aria-pressed={chosen}
      class={classes(`touch ${kind}`, { lit, chosen })}
      onClick={onTap}
      onKeyDown={onKeyDown}
      {...rest}
    >
      {children}
    </g>
  );
}
