// Each call into Python costs a slow tablet a millisecond or more, so events are sifted here.

// As long as a slow double tap.
const SHIELD_MS = 500;

export function listenWithin(selector, type, handler) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
}

// Follows each pointer that lands within the selector. A frame's moves go in one call.
// If the screen changes size, all that was under a finger has moved, so each is cancelled.
export function follow(selector, { down, move, up, cancel }) {
  // With the screen's size when each landed, since a pointer can lift before "resize" is sent.
  const followed = new Map();
  const interrupted = new Set();
  const size = () => `${innerWidth} ${innerHeight}`;
  const moves = [];
  const sample = (of) => [of.pointerId, of.clientX, of.clientY, of.width, of.height, of.timeStamp];
  const catchUp = () => moves.length && move(...moves.splice(0));
  listenWithin(selector, "pointerdown", (element, event) => {
    catchUp();
    followed.set(event.pointerId, size());
    interrupted.delete(event.pointerId);
    down(element, event);
  });
  document.addEventListener("pointermove", (event) => {
    if (!followed.has(event.pointerId)) return;
    if (!moves.length) requestAnimationFrame(catchUp);
    moves.push(...sample(event));
  });
  for (const [type, end] of Object.entries({ pointerup: up, pointercancel: cancel })) {
    document.addEventListener(type, (event) => {
      if (followed.has(event.pointerId) && followed.get(event.pointerId) !== size()) interrupt();
      if (interrupted.delete(event.pointerId)) ignoreNextClick();
      if (!followed.delete(event.pointerId)) return;
      catchUp();
      end(...sample(event));
    });
  }
  function interrupt() {
    moves.length = 0;
    for (const pointer of followed.keys()) {
      followed.delete(pointer);
      interrupted.add(pointer);
      cancel(pointer);
    }
  }
  for (const type of ["resize", "orientationchange", "blur"]) addEventListener(type, interrupt);
}

function ignoreNextClick() {
  const heard = new AbortController();
  const options = { capture: true, once: true, signal: heard.signal };
  addEventListener("click", (click) => click.detail && click.stopPropagation(), options);
  addEventListener("pointerdown", () => heard.abort(), options);
}

// A frame of a drag. Only the compositor has anything to do.
export function place(canvas, ...transforms) {
  canvas.lastElementChild.querySelectorAll("[data-moves]").forEach(({ style, dataset }, at) => {
    // The page's security policy allows no style in markup.
    if (dataset.clip && !style.clipPath) style.clipPath = dataset.clip;
    style.transform = transforms[at];
  });
}

// Sends each tap's intent. A second tap is kept off a control that has only just appeared or has
// changed its meaning. One that still means the same stays live, so repeated nudges all count.
export function onTap(send) {
  listenWithin("[data-do]", "click", (control, click) => {
    if (control.matches(":disabled, [aria-disabled=true]")) return;
    const [intent, [x, y]] = [control.dataset.do, placeOf(click, control)];
    send(intent);
    if (!isAt(intent, x, y)) Object.assign(shield("shield at-a-tap").style, { left: `${x}px`, top: `${y}px` });
  });
  // Before the press is shown, which would have the styles worked out an extra time.
  document.addEventListener("pointerdown", skipMotion, { capture: true });
}

function isAt(intent, x, y) {
  // Asking what is at a point has the page laid out early, so that is asked last.
  if (!document.querySelector(`[data-do="${CSS.escape(intent)}"]`)) return false;
  return document.elementFromPoint(x, y)?.closest("[data-do], .shield")?.dataset.do === intent;
}

// A clear pane, for a moment. Nothing is disabled, so the focus stays put.
export function shield(className = "shield") {
  const pane = Object.assign(document.createElement("div"), { className });
  // Only what is inside a modal dialog can lie over it.
  (document.querySelector("dialog[open]") ?? document.body).append(pane);
  setTimeout(() => pane.remove(), SHIELD_MS);
  return pane;
}

function placeOf(click, control) {
  if (click.detail) return [click.clientX, click.clientY];
  // No pointer made this click, or the app made it for a finger that the browser ignored.
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function skipMotion() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

// Safari allows some things only in a tap or just after one. A key counts too.
export function onNextTap(handler) {
  const heard = new AbortController();
  const answer = () => {
    heard.abort();
    handler();
  };
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, answer, { capture: true, passive: true, signal: heard.signal });
  }
}

// Late enough for the frame to have left this thread, and for a waiting tap to go first.
export function afterPaint(callback) {
  requestAnimationFrame(() => setTimeout(callback, 30));
}
