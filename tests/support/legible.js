// Lists the text on a page that is cut off, broken, covered or too small to read from a sofa.
// On a page that `scrolls`, it lists only what is broken, or cut off and cannot be scrolled to.
window.illegibleText = ({ scrolls } = {}) => {
  const SLACK = 1.5;
  const SMALLEST = innerHeight / 80;
  const SHAPES = "img, canvas, path, rect, circle, ellipse, polygon";
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body :not(svg, svg *) { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];

  const isShown = (element) =>
    !element.closest(".unseen, .miniature, .confetti, option, style, title") &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const isTurnedAway = (element) => {
    const side = element.closest(".card-face, .card-back");
    return side && side.matches(".card-face") === side.parentElement.matches(".face-down");
  };
  const paints = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const hasGround = backgroundImage !== "none" || !/, 0(\.[0-4]\d*)?\)$/.test(backgroundColor);
    return isShown(element) && !isTurnedAway(element) && (hasGround || element.matches(SHAPES));
  };
  const leaves = (box, frame) =>
    box.left < frame.left - SLACK ||
    box.right > frame.right + SLACK ||
    box.top < frame.top - SLACK ||
    box.bottom > frame.bottom + SLACK;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 * SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const isCovered = (element, { left, top, width, height }) =>
    [0.15, 0.5, 0.85].some((share) => {
      const stack = document.elementsFromPoint(left + share * width, top + height / 2);
      const above = stack.slice(0, Math.max(0, stack.indexOf(element)));
      return above.some((each) => !each.contains(element) && paints(each));
    });

  const framesOf = (element) => {
    const frames = [];
    for (let each = element; each !== document.body; each = each.parentElement) {
      const { overflow } = getComputedStyle(each);
      if (scrolls && /auto|scroll/.test(overflow) && !each.matches("dialog")) return frames;
      const clips =
        overflow !== "visible" || each.matches(scrolls ? ".shrink, .button" : ".shrink");
      if (clips && !each.matches("dialog")) frames.push(each.getBoundingClientRect());
    }
    return [...frames, new DOMRect(0, scrolls ? -1e5 : 0, innerWidth, scrolls ? 2e5 : innerHeight)];
  };

  // A line's box is taller than its letters.
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element) || isTurnedAway(element)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const { x, y, width, height } of range.getClientRects()) {
      const box = new DOMRect(x, y + height / 4, width, height / 2);
      if (width > 0) lines.push({ node, element, box, height });
    }
  }

  // A board may have to break a long word that was dealt or typed. A page's own words stay whole.
  const onPage = lines.filter(({ element }) => !element.closest(".scene, .slide, .glances"));
  const brokenWords = [...new Set(onPage.map(({ node }) => node))].flatMap((node) =>
    [...node.data.matchAll(/(?<![\p{L}\d])\p{L}{2,12}[,.]?(?![\p{L}\d])/gu)].flatMap((word) => {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      return parts.length > 1 ? `"${word[0]}" is broken in two` : [];
    }),
  );
  const faults = lines.map(({ node, element, box, height }) => {
    const frames = framesOf(element);
    if (scrolls) return frames.some((frame) => leaves(box, frame)) && `"${node.data}" is cut off`;
    const other = lines.find((each) => each.node !== node && overlap(each.box, box));
    const fault =
      (frames.some((frame) => leaves(box, frame)) && "is cut off") ||
      (other && `runs into "${other.node.data}"`) ||
      (isCovered(element, box) && "is covered") ||
      (height < SMALLEST && "is too small");
    return fault && `"${node.data}" ${fault}`;
  });
  document.adoptedStyleSheets = [];
  return [...new Set([...faults.filter(Boolean), ...brokenWords])];
};
