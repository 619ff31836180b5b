// Runs in the page, for measuring.py. Text is measured letter by letter, so it may lie at any angle.

async function faultsOnScreen() {
  const LEAST = { text: 11, card: 36, tileIndex: 8.9, button: 36, scrollingBox: 44, lettersOfAName: 4 };
  const SLACK = 1;
  const style = (element, part) => getComputedStyle(element, part);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const faults = new Set();

  await settle();
  const front =
    [...document.querySelectorAll("dialog[open]")].at(-1) ??
    document.querySelector(".table") ??
    document.body;
  const all = (selector) => [...front.querySelectorAll(selector)].filter(isShown);

  // Otherwise `elementsFromPoint` would miss whatever lets a finger through.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  [front, ...front.querySelectorAll("*:not(.card *)")].flatMap(textsOf).forEach(measureText);
  all(".card").forEach(measureCard);
  all(".tile").forEach(measureTile);
  all("button, .button").forEach(measureButton);
  document.adoptedStyleSheets = [];
  return [...faults];

  async function settle() {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }

  function measureText(node) {
    const element = node.parentElement;
    if (!isShown(element)) return;
    const what = `"${node.data.trim().slice(0, 30)}" in ${nameOf(element)}`;
    const size = parseFloat(style(element).fontSize) * scaleOf(element);
    if (size < LEAST.text - 0.05) faults.add(`small: ${what}, ${size.toFixed(1)} px`);

    const inks = lettersOf(node).map((letter) => inkOf(letter, size * 0.25));
    const cuts = inks.map((ink) => clipperOf(element, ink));
    const shown = inks.filter((_ink, place) => !cuts[place]);
    const isName = element.closest("bdi, .name") && shown.length > LEAST.lettersOfAName;
    const clipper = cuts.find((cut) => cut && !(isName && hasEllipsis(cut)));
    if (clipper) faults.add(`clipped: ${what}, by ${nameOf(clipper)}`);
    const points = shown.flatMap(({ left, right, top, bottom }) => [
      { x: left, y: top },
      { x: right, y: bottom },
    ]);
    noteCover(what, coversOf(element, points));
    if (!element.closest("bdi, .name, input") && hasBrokenWord(node)) faults.add(`broken: ${what}`);
  }

  /** Whether a word of ordinary length runs over two lines. */
  function hasBrokenWord(node) {
    const range = new Range();
    return [...node.data.matchAll(/(?<!\p{L})\p{L}{2,11}(?!\p{L})/gu)].some(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = [...range.getClientRects()].filter((box) => box.width > 0);
      return rest.some((box) => box.top >= first.bottom - first.height / 2 && box.left < first.right);
    });
  }

  /** Other cards and their labels may lie on it, but not on its index. An emblem is a picture, and is not read. */
  function measureCard(card) {
    const pile = card.closest("[data-pile]");
    if (pile && card !== [...pile.querySelectorAll(".card")].at(-1)) return;
    const label = card.ariaLabel ?? card.closest("[data-card]")?.dataset.card ?? "";
    const what = `card ${label} in ${nameOf(card.parentElement)}`;
    noteClip(what, card);
    if (card.closest(".fan")) return;
    const width = 100 * scaleOf(card);
    if (width < LEAST.card - 0.05) faults.add(`small: ${what}, ${width.toFixed(1)} px`);

    const grid = (across, down) =>
      across.flatMap((x) =>
        down.map((y) => new DOMPoint(x, y).matrixTransform(card.getScreenCTM())),
      );
    const isNoCard = (cover) => !cover.closest(".card, [data-card]");
    if (card.querySelector(".index")) {
      noteCover(what, strangersOver(card, card.matches(".bold") ? grid([9, 20, 31], [13, 30, 46, 62]) : grid([8, 17], [10, 34])));
      noteCover(what, strangersOver(card, grid([15, 50, 85], [25, 70, 125])).filter(isNoCard));
    } else {
      // A back has nothing to read, so it may carry a label.
      const points = grid([15, 50, 85], [15, 70, 125]);
      const covers = points.map((point) => strangersOver(card, [point]).find(isNoCard));
      if (covers.every(Boolean)) noteCover(what, covers);
    }
  }

  function measureTile(tile) {
    const what = `tile ${tile.ariaLabel}`;
    noteClip(what, tile);
    const [index, suit] = [...tile.children].map((part) => part.getBoundingClientRect());
    if (index.height < LEAST.tileIndex) faults.add(`small: ${what}, ${index.height.toFixed(1)} px`);
    const box = tile.getBoundingClientRect();
    if (![suit, index].every((part) => fits(part, box, "x") && fits(part, box, "y")))
      faults.add(`clipped: ${what}, by its own edge`);
    noteCover(what, strangersOver(tile, [centreOf(suit)]));
  }

  function measureButton(button) {
    if (button.closest(".hand")) return;
    const what = `button "${(button.ariaLabel ?? button.textContent).trim().slice(0, 30)}"`;
    const box = button.getBoundingClientRect();
    const reach = style(button, "::after"); // which can stretch a button over its surroundings
    const side = (name) => Math.max(box[name], parseFloat(reach[name]) || 0);
    const least = Math.min(side("width"), side("height"));
    if (least < LEAST.button - 0.5) faults.add(`small: ${what}, ${least.toFixed(1)} px`);
    noteClip(what, button);
    noteCover(what, strangersOver(button, [centreOf(box)]));
  }

  function noteClip(what, element) {
    const clipper = clipperOf(element.parentElement, element.getBoundingClientRect());
    if (clipper) faults.add(`clipped: ${what}, by ${nameOf(clipper)}`);
  }

  function noteCover(what, [cover]) {
    if (cover) faults.add(`covered: ${what}, by ${nameOf(cover.closest(".card") ?? cover)}`);
  }

  /** What cuts off a box within this element, where no scrolling would bring it into sight. */
  function clipperOf(element, box) {
    return clipperAlong("x", element, box) ?? clipperAlong("y", element, box);
  }

  function clipperAlong(axis, element, box) {
    const root = document.documentElement;
    const screen = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };
    for (const outer of lineage(element).slice(0, -1)) {
      const overflow = style(outer)[axis === "x" ? "overflowX" : "overflowY"];
      const edges = outer.getBoundingClientRect();
      if (overflow === "auto" || overflow === "scroll") {
        const isUsable = edges[axis === "x" ? "width" : "height"] >= LEAST.scrollingBox;
        if (!fits(box, isUsable ? scrolledArea(outer) : edges, axis)) return outer;
        box = edges;
      } else if (overflow !== "visible" && !fits(box, edges, axis)) return outer;
      if (style(outer).position === "fixed") return fits(box, screen, axis) ? null : root;
    }
    return fits(box, axis === "x" ? screen : { top: -scrollY, bottom: Infinity }, axis)
      ? null
      : root;
  }

  function scrolledArea(element) {
    const { x, y } = element.getBoundingClientRect();
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientLeft, clientTop } = element;
    return new DOMRect(
      x + clientLeft - scrollLeft,
      y + clientTop - scrollTop,
      scrollWidth,
      scrollHeight,
    );
  }

  /** Whatever is painted over an element at these points. Rows may scroll under a sticky heading. */
  function coversOf(element, points) {
    const own = lineage(element).find((one) => style(one).display !== "contents");
    const isSticky = (one) => style(one).position === "sticky" && !one.contains(own);
    const windows = lineage(own)
      .filter((one) => style(one).overflowY === "auto")
      .map((one) => one.getBoundingClientRect());
    const isInSight = ({ y }) =>
      y < innerHeight && windows.every(({ top, bottom }) => top + SLACK < y && y < bottom - SLACK);
    return points.filter(isInSight).flatMap((point) => {
      const stack = document.elementsFromPoint(point.x, point.y);
      return stack
        .slice(0, Math.max(0, stack.indexOf(own)))
        .filter((one) => !one.contains(own) && paintsAt(one, point))
        .filter((one) => !lineage(one).some(isSticky));
    });
  }

  function strangersOver(element, points) {
    return coversOf(element, points).filter((cover) => !element.contains(cover));
  }

  function paintsAt(element, point) {
    if (!isShown(element)) return false;
    if (element.matches("img, input, select, canvas, svg :not(g)")) return true;
    const { backgroundColor, backgroundImage, fontSize } = style(element);
    const alpha = backgroundColor.match(/(?:rgba\(.*,|\/) ([\d.]+)\)/)?.[1] ?? 1;
    if (alpha > 0.2 || backgroundImage !== "none") return true;
    return textsOf(element)
      .flatMap(lettersOf)
      .map(centreOf)
      .some(({ x, y }) => Math.hypot(x - point.x, y - point.y) < parseFloat(fontSize) * 0.45);
  }

  function isShown(element) {
    const boxes = lineage(element).filter((one) => style(one).display !== "contents");
    const isForReaders = boxes.some((one) => style(one).clipPath === "inset(50%)");
    return (
      !isForReaders && boxes[0].checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })
    );
  }

  function textsOf(element) {
    return [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
  }

  function lettersOf(node) {
    const range = new Range();
    return [...node.data.matchAll(/\S/gu)].flatMap(({ 0: letter, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + letter.length);
      return [...range.getClientRects()].filter((box) => box.width > 0).slice(0, 1);
    });
  }

  function hasEllipsis(element) {
    return style(element).textOverflow === "ellipsis" || style(element).webkitLineClamp !== "none";
  }

  function scaleOf(element) {
    const matrix = element.getScreenCTM?.();
    return matrix ? Math.hypot(matrix.a, matrix.b) : 1;
  }

  function fits(box, edges, axis) {
    const [start, end] = axis === "x" ? ["left", "right"] : ["top", "bottom"];
    return box[start] >= edges[start] - SLACK && box[end] <= edges[end] + SLACK;
  }

  function centreOf(box) {
    return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  }

  /** The middle of a letter's box, which is taller than the letter. */
  function inkOf(letter, reach) {
    const { x, y } = centreOf(letter);
    const [across, down] = [letter.width, letter.height].map((side) => Math.min(reach, side / 2));
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  }

  function nameOf(element) {
    if (element === document.documentElement) return "the screen";
    const named = element.closest("[class]:not([class=''])") ?? element;
    return [named.localName, ...named.classList].join(".");
  }
}
