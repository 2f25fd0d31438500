import type { ComponentChildren, RefObject, SVGAttributes } from "preact";
import { useRef } from "preact/hooks";
import { useRoving } from "./roving";

interface Props extends SVGAttributes<SVGSVGElement> {
  label: string;
  svg?: RefObject<SVGSVGElement | null>;
  children: ComponentChildren;
}

/** A drawing with pieces to touch. It is one stop for Tab, and the arrow keys move within it. */
export function Surface({ label, svg, children, ...rest }: Props) {
  const own = useRef<SVGSVGElement>(null);
  const ref = svg ?? own;
  const roving = useRoving(ref);
  return (
    <svg
      ref={ref}
      role="application"
      aria-roledescription="board"
      aria-label={label}
      {...roving}
      {...rest}
    >
      {children}
    </svg>
  );
}
