import type { ComponentChildren, SVGAttributes } from "preact";
import { classes } from "./classes";

interface Props extends SVGAttributes<SVGGElement> {
  label: string;
  kind: string;
  /** Whether touching it does something now. Otherwise `onTap` should say why not. */
  lit?: boolean;
  chosen?: boolean;
  /** Whether Tab stops here. The others are reached by their Surface's arrow keys. */
  isStop?: boolean;
  onTap(): void;
  /** Returns whether it has used the key. */
  onKey?(key: string): boolean;
  children: ComponentChildren;
}

/**
 * A drawn thing on a Surface that works as a button, by touch, mouse or keyboard. Its label
 * holds the words that are drawn on it, in their order, and a space keeps each from the next.
 */
export function Touch({
  label,
  kind,
  lit,
  chosen,
  isStop,
  onTap,
  onKey,
  children,
  ...rest
}: Props) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") onTap();
    else if (!onKey?.(event.key)) return;
    event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      role="button"
      tabindex={isStop ? 0 : -1}
      aria-label={lit ? `${label}, playable` : label}
      aria-pressed={chosen}
      class={classes(`touch ${kind}`, { lit, chosen, roving: !isStop })}
      onClick={onTap}
      onKeyDown={onKeyDown}
      {...rest}
    >
      {children}
    </g>
  );
}
