/** Boards and buttons that are drawn in SVG, and work by touch, mouse and keyboard. */
import type { ComponentChildren, RefObject, SVGAttributes } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../locales";
import { useRoving } from "../access/focus";
import { classes } from "../classes";

interface Props extends SVGAttributes<SVGSVGElement> {
  label: string;
  svg?: RefObject<SVGSVGElement | null>;
  children: ComponentChildren;
}

/** A drawing that holds SvgButtons. It is one stop for Tab, and the arrow keys move within it. */
export function SvgBoard({ label, svg, children, ...rest }: Props) {
  const own = useRef<SVGSVGElement>(null);
  const ref = svg ?? own;
  const roving = useRoving(ref);
  return (
    <svg
      ref={ref}
      role="application"
      aria-roledescription={t("[a game's board, for screen readers] board")}
      aria-label={label}
      {...roving}
      {...rest}
    >
      {children}
    </svg>
  );
}

interface SvgButtonProps extends SVGAttributes<SVGGElement> {
  label: string;
  kind: string;
  /** Highlights it as playable. If it is not, `onTap` should say why. */
  lit?: boolean;
  chosen?: boolean;
  /** Whether Tab stops here. Otherwise the arrow keys of its SvgBoard reach it. */
  isStop?: boolean;
  onTap(): void;
  /** Handles any other key, and returns whether it did. */
  onKey?(key: string): boolean;
  children: ComponentChildren;
}

/**
 * A button on an SvgBoard. For voice control, its label must hold the words that are drawn on it,
 * in order and with spaces between them.
 */
export function SvgButton({
  label,
  kind,
  lit,
  chosen,
  isStop,
  onTap,
  onKey,
  children,
  ...rest
}: SvgButtonProps) {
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
      aria-label={
        lit ? t("[a piece or a place, for screen readers] {label}, playable", { label }) : label
      }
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
