import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { UNIT } from "../board/drawing";
import { boundsOf, HEIGHT, movedTo, type Point } from "../mine/geometry";

/** A pointer that moves less than this many cells has tapped, and not dragged. */
const TAP_TOLERANCE = 0.3;
const TRAY_TOP = HEIGHT + 1;

export interface Drag {
  piece: string;
  /** Snapped to the grid, or null over the tray. */
  corners: Point[] | null;
}

/** Drags gems on a sheet. `takePress` returns where the latest press began, or "dragged". */
export function useDragging(svg: RefObject<SVGSVGElement | null>, onDrop: (drag: Drag) => void) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const pressed = useRef<Point | "dragged" | null>(null);
  const drop = useRef(onDrop);
  drop.current = onDrop;

  const pointOf = (event: PointerEvent): Point => {
    const toBoard = svg.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return [x / UNIT, y / UNIT];
  };

  const press = (down: PointerEvent, piece: string, corners: Point[], isPlaced: boolean) => {
    if (!down.isPrimary || down.button !== 0) return;
    const [startX, startY] = pointOf(down);
    const { left, top, width, height } = boundsOf(corners);
    const [gripX, gripY] = isPlaced ? [startX - left, startY - top] : [width / 2, height / 2];
    let latest: Drag | null = null;
    pressed.current = [startX, startY];

    const listening = new AbortController();
    const listen = (
      type: "pointermove" | "pointerup" | "pointercancel",
      act: (at: Point) => void,
    ) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(pointOf(event)), {
        signal: listening.signal,
      });
    const end = () => {
      listening.abort();
      setDrag(null);
    };
    listen("pointermove", ([x, y]) => {
      if (!latest && Math.hypot(x - startX, y - startY) < TAP_TOLERANCE) return;
      latest = { piece, corners: y > TRAY_TOP ? null : movedTo(corners, [x - gripX, y - gripY]) };
      pressed.current = "dragged";
      setDrag(latest);
    });
    listen("pointercancel", end);
    listen("pointerup", () => {
      end();
      if (!latest) return;
      drop.current(latest);
      // Clear it later, since a mouse fires a click at the end of a drag, and a finger does not.
      setTimeout(() => {
        pressed.current = null;
      });
    });
  };

  const takePress = () => {
    const taken = pressed.current;
    pressed.current = null;
    return taken;
  };
  return { drag, press, takePress };
}
