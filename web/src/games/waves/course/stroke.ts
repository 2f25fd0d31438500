import { useRef } from "preact/hooks";
import { UNIT } from "../board/drawing";
import { cellName, isInGrid, type Point } from "../mine/geometry";
import type { EditableDraft } from "../sheet/draft";

/** In cells. A browser counts a finger that moves less than this as a tap. */
const LEAST_STROKE = 0.7;
const STEP = 0.25;

interface Stroke {
  last: Point;
  marks: string[];
  isDrawing: boolean;
  /** A whole stroke is one step to undo. */
  hasChanged: boolean;
  rubsOut: boolean;
}

/**
 * Returns the handlers, for an element round a sheet, that let a drag cross out cells. A drag that
 * starts on a cross rubs crosses out.
 */
export function usePencilStroke(draft: EditableDraft) {
  const stroke = useRef<Stroke | null>(null);
  const pointOf = (event: PointerEvent): Point => {
    const svg = (event.currentTarget as Element).querySelector("svg");
    const toBoard = svg?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return [x / UNIT, y / UNIT];
  };
  const cellsAt = (point: Point) =>
    isInGrid(point) ? [cellName(point.map(Math.floor) as Point)] : [];

  const onPointerDown = (event: PointerEvent) => {
    const last = pointOf(event);
    const rubsOut = cellsAt(last).some((cell) => draft.marks.includes(cell));
    if (!event.isPrimary || (event.target as Element).closest(".gem")) return;
    stroke.current = { last, marks: draft.marks, rubsOut, isDrawing: false, hasChanged: false };
  };
  const onPointerMove = (event: PointerEvent) => {
    if (!stroke.current || !event.isPrimary || event.buttons !== 1) return;
    const { last, marks, rubsOut, isDrawing, hasChanged } = stroke.current;
    const [[x, y], [toX, toY]] = [last, pointOf(event)];
    const length = Math.hypot(toX - x, toY - y);
    if (!isDrawing && length < LEAST_STROKE) return;
    const steps = Math.ceil(length / STEP) || 1;
    const passed = Array.from({ length: steps + 1 }, (_, at) => at / steps).flatMap((share) =>
      cellsAt([x + (toX - x) * share, y + (toY - y) * share]),
    );
    const now = rubsOut
      ? marks.filter((mark) => !passed.includes(mark))
      : [...new Set([...marks, ...passed])];
    Object.assign(stroke.current, { last: [toX, toY], marks: now, isDrawing: true });
    if (now.length === marks.length) return;
    stroke.current.hasChanged = true;
    draft.change({ marks: now }, hasChanged);
  };
  const end = () => {
    stroke.current = null;
  };
  return { onPointerDown, onPointerMove, onPointerUp: end, onPointerLeave: end };
}
