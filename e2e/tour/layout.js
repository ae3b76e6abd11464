// Finds what is wrong with the layout of the screen, or of the dialog over it. A line for each.
{
  const SLACK = 2;
  const TARGET = 44;
  const CONTROLS = "button, a[href], input:not(.unseen), select, textarea, summary, label.button";
  // Playing cards lie over one another on purpose.
  const FANNED = ".trendy-card, .trendy-hand > *";
  // So does a show's banner over the groups, and a card with its owner's tag over the cards before it.
  const isLaidOver = ({ element: upper }, { element: lower }) =>
    (upper.closest(".trendy-moment") && lower.closest(".trendy-group")) ||
    (upper.closest(".trendy-laid") && lower.closest(".trendy-card") && upper.closest("li") !== lower.closest("li"));
  // Japanese and Chinese have no spaces, and may break between most letters.
  // A soft hyphen is no letter, so a word may break there.
  const WORD = /[\p{sc=Latin}\p{sc=Arabic}]{2,}/gu;
  // Nobody can put hyphens in a player's long word, or make room for it everywhere.
  const LONGEST_TYPED_WORD = 9;
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX", scrolled: "scrollLeft" },
    { start: "top", end: "bottom", overflow: "overflowY", scrolled: "scrollTop" },
  ];

  const front = () => document.querySelector("dialog[open]") ?? document.getElementById("app");
  // The checks ask the same things many times over, so each answer is kept until the next round.
  let answers = new Map();
  const remembered = (ask) => (element) => {
    if (!answers.has(ask)) answers.set(ask, new Map());
    const kept = answers.get(ask);
    if (!kept.has(element)) kept.set(element, ask(element));
    return kept.get(element);
  };
  const frameOf = remembered((element) => {
    const { overflowX, overflowY, textOverflow, webkitLineClamp, fontSize, direction } = getComputedStyle(element);
    const style = { overflowX, overflowY, textOverflow, webkitLineClamp, fontSize, direction };
    return { style, edges: element.getBoundingClientRect(), isControl: element.matches(CONTROLS) };
  });
  // The front's own opacity is the guide's, which may have stopped it being painted.
  const isHidden = remembered((element) => {
    if (!element || element === front()) return false;
    const { clipPath, opacity } = getComputedStyle(element);
    return clipPath === "inset(50%)" || opacity === "0" || isHidden(element.parentElement);
  });
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true }) && !isHidden(element);
  const isPinned = (element) => getComputedStyle(element).position === "absolute";
  const controls = () => [...front().querySelectorAll(CONTROLS)].filter(isSeen);
  const named = (element) => {
    const words = element.ariaLabel ?? element.textContent.trim();
    return `${[element.localName, ...element.classList].join(".")} "${words.slice(0, 24)}"`;
  };

  function* outwards(element) {
    for (; element && element !== document.body; element = element.parentElement) yield element;
  }

  function texts() {
    const walker = document.createTreeWalker(front(), NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const isLaidOut = node.data.trim() && !node.parentElement.closest("svg, select, textarea, pre");
      if (isLaidOut && isSeen(node.parentElement)) found.push(node);
    }
    return found;
  }

  // A font's box is taller than its letters, so each line is trimmed to about the ink.
  function linesOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      element: node.parentElement,
      isText: true,
      box: { left, right, top: top + height / 4, bottom: bottom - height / 4 },
    }));
  }

  const pieces = remembered(() =>
    [
      ...texts().flatMap(linesOf),
      ...controls().map((element) => ({ element, box: element.getBoundingClientRect().toJSON() })),
    ].map(throughFrames),
  );

  // Follows a piece out through all that could clip it: says what does, and what is on show.
  function throughFrames({ element, box, isText }) {
    const [shown, reach] = [{ ...box }, { ...box }];
    let cutBy = null;
    for (const frame of [...outwards(isText ? element : element.parentElement), document.body]) {
      const { style, edges, isControl } = frameOf(frame);
      for (const { start, end, overflow, scrolled } of AXES) {
        const isWall = frame === document.body || (isText && isControl && !isPinned(element));
        if (style[overflow] === "visible" && !isWall) continue;
        const scrolls = style[overflow] === "auto";
        // A name or a caption may end in an ellipsis, as long as a few letters are left.
        const hasEllipsis = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
        const shortens = hasEllipsis && edges.width > 2 * parseFloat(style.fontSize);
        const before = reach[start] + frame[scrolled] < edges[start] - SLACK;
        const beyond = reach[end] + (scrolls ? frame[scrolled] : 0) > edges[end] + SLACK;
        // A frame can't be scrolled back past where its lines begin.
        const isOutOfReach = start === "left" && style.direction === "rtl" ? beyond : before;
        const isUpsideDown = frame.closest("[data-upside-down]");
        if (scrolls ? isOutOfReach && !isUpsideDown : (before || beyond) && !shortens) cutBy ??= frame;
        if (scrolls || shortens) [reach[start], reach[end]] = [edges[start], edges[end]];
        shown[start] = Math.max(shown[start], edges[start]);
        shown[end] = Math.min(shown[end], edges[end]);
      }
    }
    return { element, isText, cutBy, shown };
  }

  const floats = (element) =>
    [...outwards(element)].find((each) => /sticky|fixed/.test(getComputedStyle(each).position));

  function collide(a, b) {
    const meet = ({ start, end }) =>
      Math.min(a.shown[end], b.shown[end]) - Math.max(a.shown[start], b.shown[start]) > SLACK;
    // A button may be pinned on its neighbour, as a heart does on a picture.
    const sitsOn = (outer, inner) =>
      !inner.isText &&
      isPinned(inner.element) &&
      inner.element.parentElement === outer.element.parentElement;
    const holds = (outer, inner) =>
      !outer.isText && (outer.element.contains(inner.element) || sitsOn(outer, inner));
    return (
      AXES.every(meet) &&
      !(a.element.closest(FANNED) && b.element.closest(FANNED)) &&
      !isLaidOver(b, a) &&
      a.element !== b.element &&
      !holds(a, b) &&
      !holds(b, a) &&
      floats(a.element) === floats(b.element)
    );
  }

  // Whether a finger would land on it, this far down its middle.
  function isHitAt(control, share) {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height * share));
  }

  function scrollBack(element) {
    for (const each of outwards(element)) if (each.scrollTop || each.scrollLeft) each.scrollTo(0, 0);
  }

  function isCovered(control) {
    if (isHitAt(control, 0.5)) return false;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const isHit = isHitAt(control, 0.5);
    scrollBack(control);
    return !isHit;
  }

  function isInPlainSight(control) {
    scrollBack(control);
    return isHitAt(control, 0.05) && isHitAt(control, 0.95);
  }

  function wordsSplitAcrossLines(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    if (range.getClientRects().length < 2) return [];
    const isTyped = node.parentElement.matches("[translate=no]:not([lang], .theme-also > bdi)");
    return [...node.data.matchAll(WORD)].flatMap(({ 0: word, index }) => {
      if (isTyped && word.length > LONGEST_TYPED_WORD) return [];
      // The hyphen at the end of a line counts as part of the next letter.
      range.setStart(node, node.data[index - 1] === "\u00ad" ? index + 1 : index);
      range.setEnd(node, index + word.length);
      const tops = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      return tops.size > 1 ? [`"${word}" in ${named(node.parentElement)}`] : [];
    });
  }

  const checks = {
    split: () => texts().flatMap(wordsSplitAcrossLines),
    clipped: () =>
      pieces()
        .filter(({ cutBy }) => cutBy)
        .map(({ element, cutBy }) => `${named(element)} by ${named(cutBy).split(" ")[0]}`),
    overlapping: () =>
      pieces()
        .flatMap((a, place, all) =>
          all
            .slice(place + 1)
            .filter((b) => collide(a, b))
            .map((b) => `${named(a.element)} and ${named(b.element)}`),
        ),
    covered: () => controls().filter((each) => !each.disabled && isCovered(each)).map(named),
    // The way forward, and a dialog's ways out, must be there with no scrolling.
    unseen: () =>
      controls().filter((each) => each.matches("[data-primary], .sheet > .actions > *") && !isInPlainSight(each)).map(named),
    shortened: () =>
      [...front().querySelectorAll(".player-name")]
        .filter((each) => isSeen(each) && each.scrollWidth > each.clientWidth)
        .map(named),
    overhanging: () =>
      [...front().querySelectorAll(".line-up :is(li, .caption > *)")]
        .filter((each) => {
          if (!isSeen(each)) return false;
          const [box, panel] = [each, each.closest(".line-up")].map((it) => it.getBoundingClientRect());
          return AXES.some(({ start, end }) => box[start] < panel[start] - SLACK || box[end] > panel[end] + SLACK);
        })
        .map(named),
    small: () =>
      controls()
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < TARGET)
        .map((each) => `${named(each)} is ${each.offsetWidth} by ${each.offsetHeight}`),
    scrolling: () =>
      [...document.querySelectorAll("main, main :not(svg *)")]
        .filter((each) => each.scrollHeight > each.clientHeight + SLACK)
        .filter((each) => getComputedStyle(each).overflowY === "auto")
        .map((each) => `${named(each).split(" ")[0]} by ${each.scrollHeight - each.clientHeight}`),
  };

  window.layout = {
    faults(names) {
      answers = new Map();
      return names.flatMap((name) => [...new Set(checks[name]())].map((line) => `${name}: ${line}`));
    },
    // Notes which controls take the focus, and show it, until `unreached` is asked for the rest.
    awaitFocus() {
      const acting = front().querySelectorAll("[data-do], [data-input], [data-file], a[href]");
      const isUsable = (each) => !each.disabled && each.checkVisibility({ visibilityProperty: true });
      const waiting = new Set([...acting].filter(isUsable));
      const note = ({ target }) => {
        const ring = getComputedStyle(target.matches(".unseen") ? target.closest("label") : target);
        // Within a group of radio buttons, the arrows take over.
        const reached = target.type === "radio" ? document.getElementsByName(target.name) : [target];
        if (ring.outlineStyle !== "none") reached.forEach((each) => waiting.delete(each));
      };
      addEventListener("focusin", note);
      layout.unreached = () => {
        removeEventListener("focusin", note);
        return [...waiting].map(named);
      };
      return waiting.size;
    },
    words() {
      answers = new Map();
      const labels = [...front().querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
      return [...texts().map((node) => node.data), ...labels];
    },
  };
}
