/** Fits the board to its frame, until the player pans or zooms it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, centreOf, RADIUS, type Spot } from "../pieces/tiles";

/** At the minimum, a cell is still 24 pixels across. A larger board has to be panned. */
const FITTED_SCALE = { min: 0.52, max: 1.7 };
const MANUAL_SCALE = { min: 0.25, max: 3 };
/** In pixels. A finger that moves less than this has tapped. */
const TAP_DISTANCE = 8;

interface Viewpoint {
  x: number;
  y: number;
  scale: number;
}

/** Returns the middle and the size of the cells along one axis. */
function spanOf(cells: Cell[], axis: 0 | 1): [middle: number, size: number] {
  const all = cells.map((cell) => centreOf(cell)[axis]);
  const [min, max] = [Math.min(...all), Math.max(...all)];
  return [(min + max) / 2, max - min + 2 * RADIUS + 4];
}

/** Of a board that is too large for its frame, this shows the part with the `wanted` cells. */
export function fitted(cells: Cell[], wanted: Cell[], width: number, height: number): Viewpoint {
  const fitting = Math.min(width / spanOf(cells, 0)[1], height / spanOf(cells, 1)[1]);
  const scale = Math.min(Math.max(fitting, FITTED_SCALE.min), FITTED_SCALE.max);
  const along = (axis: 0 | 1, room: number) => {
    const [middle, size] = spanOf(cells, axis);
    const [aim] = wanted.length ? spanOf(wanted, axis) : [middle];
    const slack = Math.max(size - room / scale, 0) / 2;
    return Math.min(Math.max(aim, middle - slack), middle + slack);
  };
  return { x: along(0, width), y: along(1, height), scale };
}

export function useCamera(cells: Cell[], wanted: Cell[]) {
  const frame = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  const [manual, setManual] = useState<Viewpoint | null>(null);
  const pointers = useRef(new Map<number, [number, number]>());
  const hasPanned = useRef(false);
  const viewpoint = manual ?? fitted(cells, wanted, width, height);

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const change = (how: (from: Viewpoint) => Viewpoint) =>
    setManual((from) => how(from ?? viewpoint));
  /** Zooms about a point, which is measured from the frame's middle. */
  const zoom = (factor: number, dx = 0, dy = 0) =>
    change(({ x, y, scale }) => {
      const to = Math.min(Math.max(scale * factor, MANUAL_SCALE.min), MANUAL_SCALE.max);
      const shift = 1 / scale - 1 / to;
      return { x: x + dx * shift, y: y + dy * shift, scale: to };
    });
  const zoomAt = (factor: number, clientX: number, clientY: number) => {
    const box = (frame.current as HTMLDivElement).getBoundingClientRect();
    zoom(factor, clientX - box.left - width / 2, clientY - box.top - height / 2);
  };
  /** Returns where in the window a cell, or a part of it, will be once the camera has settled. */
  const boxOf = (cell: Cell, [dx, dy, radius]: Spot = [0, 0, RADIUS]) => {
    const box = (frame.current as HTMLDivElement).getBoundingClientRect();
    const [x, y] = centreOf(cell);
    const { scale } = viewpoint;
    return new DOMRect(
      box.left + width / 2 + (x + dx - radius - viewpoint.x) * scale,
      box.top + height / 2 + (y + dy - radius - viewpoint.y) * scale,
      2 * radius * scale,
      2 * radius * scale,
    );
  };
  const release = (event: PointerEvent) => void pointers.current.delete(event.pointerId);

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) pointers.current.clear();
      hasPanned.current = !event.isPrimary;
      pointers.current.set(event.pointerId, [event.clientX, event.clientY]);
    },
    onPointerMove({ pointerId, clientX, clientY }: PointerEvent) {
      const from = pointers.current.get(pointerId);
      if (!from) return;
      const [dx, dy] = [clientX - from[0], clientY - from[1]];
      if (!hasPanned.current && Math.hypot(dx, dy) < TAP_DISTANCE) return;
      hasPanned.current = true;
      pointers.current.set(pointerId, [clientX, clientY]);
      const [, other] = [...pointers.current].find(([id]) => id !== pointerId) ?? [];
      if (!other)
        return change(({ x, y, scale }) => ({ x: x - dx / scale, y: y - dy / scale, scale }));
      const apart = (x: number, y: number) => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
      zoomAt(apart(clientX, clientY) / apart(...from), ...other);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: release,
    onWheel(event: WheelEvent) {
      event.preventDefault();
      zoomAt(
        Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 400, 0.2)),
        event.clientX,
        event.clientY,
      );
    },
    /** Pans to keep the keyboard's focus inside the frame. */
    onFocusCapture({ target }: FocusEvent) {
      if (pointers.current.size) return;
      const piece = (target as Element).getBoundingClientRect();
      const box = (frame.current as HTMLDivElement).getBoundingClientRect();
      const dx = Math.min(piece.left - box.left, 0) + Math.max(piece.right - box.right, 0);
      const dy = Math.min(piece.top - box.top, 0) + Math.max(piece.bottom - box.bottom, 0);
      if (Math.hypot(dx, dy) > TAP_DISTANCE)
        change(({ x, y, scale }) => ({ x: x + dx / scale, y: y + dy / scale, scale }));
    },
    // The click that ends a pan must not count as a tap on a cell.
    onClickCapture(event: MouseEvent) {
      if (hasPanned.current) event.stopPropagation();
    },
  };

  return {
    frame,
    handlers,
    isMeasured: width > 0,
    transform: `translate(${width / 2}px, ${height / 2}px) scale(${viewpoint.scale}) translate(${-viewpoint.x}px, ${-viewpoint.y}px)`,
    zoom,
    boxOf,
    fit: manual ? () => setManual(null) : null,
  };
}
