// Lists the text on the page that overlaps other text, is cut, or is partly covered.
// It measures the letters' ink, not their line boxes, so tight lines are no fault.
() => {
  // A pixel or so is lost to rounding and smoothing.
  const SLACK = 1.25;
  // A player's name may be shortened if it is longer than this.
  const LONG_NAME = 10;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const pen = document.createElement("canvas").getContext("2d");
  const styles = new Map();
  const styleOf = (each) => styles.get(each) ?? styles.set(each, getComputedStyle(each)).get(each);
  const ancestors = (each) => (each ? [each, ...ancestors(each.parentElement)] : []);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSolid = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const isClear = (colour) =>
    colour === "none" ||
    (/(, 0|, 0\.[0-4]\d*|\/ 0|\/ 0\.[0-4]\d*)\)$/.test(colour) && !colour.startsWith("rgb("));
  const isShown = (each) =>
    each.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  /** In an SVG, Firefox scales a range wrongly, and pads an element's box. */
  function drawnBox({ parentElement: text, data }) {
    const last = Math.min(data.trim().length, text.getNumberOfChars()) - 1;
    if (last < 0) return new DOMRect();
    const corners = [0, last]
      .map((at) => text.getExtentOfChar(at))
      .flatMap(({ x, y, width, height }) => [
        new DOMPoint(x, y),
        new DOMPoint(x + width, y + height),
      ])
      .map((corner) => corner.matrixTransform(text.getScreenCTM()));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return new DOMRect(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
  }

  function inkOf(node) {
    const { fontStyle, fontWeight, fontFamily, textTransform } = styleOf(node.parentElement);
    pen.font = `${fontStyle} ${fontWeight} 100px ${fontFamily}`;
    const letters = pen.measureText(
      textTransform === "uppercase" ? node.data.toUpperCase() : node.data,
    );
    const whole = letters.fontBoundingBoxAscent + letters.fontBoundingBoxDescent;
    const above = (letters.fontBoundingBoxAscent - letters.actualBoundingBoxAscent) / whole;
    const below = (letters.fontBoundingBoxDescent - letters.actualBoundingBoxDescent) / whole;
    const range = document.createRange();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const isDrawn =
      node.parentElement.matches("text") && !node.previousSibling && !node.nextSibling;
    return [...(isDrawn ? [drawnBox(node)] : range.getClientRects())]
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + above * height,
        bottom: bottom - below * height,
      }))
      .filter((box) => box.right - box.left > SLACK);
  }

  /** Returns what shows of a line, and what cuts it. Text that can be scrolled to is not cut. */
  function clipped(line, element) {
    let [box, cutBy] = [line, null];
    const scrolls = { x: false, y: false };
    const isLongName = element.closest("[dir=auto], bdi")?.textContent.length > LONG_NAME;
    for (const each of ancestors(element)) {
      const style = styleOf(each);
      if (each === document.body) break;
      if ((style.display === "inline" && !each.matches("svg")) || style.display === "contents")
        continue;
      if (each.ownerSVGElement && !each.matches("svg")) continue;
      const edge = each.getBoundingClientRect();
      const isFilled = !isClear(style.backgroundColor);
      for (const [axis, overflow, low, high] of [
        ["x", style.overflowX, "left", "right"],
        ["y", style.overflowY, "top", "bottom"],
      ]) {
        // A board that is dragged scrolls too.
        if (/auto|scroll/.test(overflow) || each.matches("[data-pans]")) scrolls[axis] = true;
        const isOutside = box[low] < edge[low] - SLACK || box[high] > edge[high] + SLACK;
        const isBadge = ancestors(element).some(
          (inner) =>
            each !== inner &&
            each.contains(inner) &&
            /absolute|fixed/.test(styleOf(inner).position),
        );
        const cuts = overflow !== "visible" || (isFilled && !isBadge);
        if (isOutside && cuts && !scrolls[axis] && !isLongName) cutBy ??= each;
        if (overflow !== "visible")
          box = {
            ...box,
            [low]: Math.max(box[low], edge[low]),
            [high]: Math.min(box[high], edge[high]),
          };
      }
      if (style.position === "fixed") break;
    }
    const isOff =
      box.left < -SLACK ||
      box.right > document.documentElement.clientWidth + SLACK ||
      box.top + scrollY < -SLACK;
    return [box, cutBy ?? (isOff && isSolid(box) ? document.body : null)];
  }

  function paints(each) {
    const style = styleOf(each);
    if (!isShown(each) || ancestors(each).some((one) => styleOf(one).opacity < 0.5)) return false;
    if (each instanceof SVGGeometryElement) return !isClear(style.fill) && style.fillOpacity >= 0.5;
    return !(each instanceof SVGElement) && !isClear(style.backgroundColor);
  }

  /** Returns what lies over the element at each of five points of its line. */
  function coversOf({ left, right, top, bottom }, element) {
    const points = [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [0.5, 0.5],
    ];
    // Between its letters, a point misses the text of an SVG, and hits what was drawn before it.
    const isBeneath = (each) =>
      each.ownerSVGElement &&
      each.ownerSVGElement === element.ownerSVGElement &&
      each.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    return points.map(([across, down]) => {
      const x = left + SLACK + across * (right - left - 2 * SLACK);
      const y = top + SLACK + down * (bottom - top - 2 * SLACK);
      const stack = document.elementsFromPoint(x, y);
      const own = stack.findIndex((each) => each.contains(element));
      return stack.slice(0, Math.max(own, 0)).find((each) => paints(each) && !isBeneath(each));
    });
  }

  /** A bar or a notice floats over the page by design, and the page scrolls under it. */
  const floats = (each) =>
    ancestors(each).find(
      (one) =>
        one !== root && (/sticky|fixed/.test(styleOf(one).position) || one.matches(".alert")),
    );

  for (const each of document.getAnimations())
    if (each.effect.getComputedTiming().endTime !== Infinity) each.finish();
  const hittable = new CSSStyleSheet();
  hittable.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(hittable);

  const faults = new Set();
  const lines = [];
  const named = (each) => `<${each.localName} class="${each.getAttribute("class") ?? ""}">`;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(".spoken, textarea, option") || !isShown(element))
      continue;
    const words = `"${node.data.trim().slice(0, 40)}" in ${named(element)}`;
    for (const line of inkOf(node)) {
      const [box, cutBy] = clipped(line, element);
      if (cutBy) faults.add(`${words} is cut by ${named(cutBy)}`);
      if (!isSolid(box)) continue;
      const layer = floats(element);
      const covers = coversOf(box, element);
      // Text that is wholly under a piece, as in a pile, is hidden and not cut.
      if (covers.every(Boolean)) continue;
      const cover = covers.find((each) => each && floats(each) === layer);
      if (cover) faults.add(`${words} is partly under ${named(cover)}`);
      for (const other of lines)
        if (other.node !== node && other.layer === layer && isSolid(shared(box, other.box)))
          faults.add(`${words} overlaps ${other.words}`);
      lines.push({ node, box, words, layer });
    }
  }
  document.adoptedStyleSheets.pop();
  return [...faults];
};
