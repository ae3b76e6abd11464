// Keeps a lesson's hand over the thing that it points at. The style sheet makes the gesture.

let isFollowing = false;
let lastSource;

// Each frame, for as long as there is a hand, since cards are dealt and screens are turned.
export function follow() {
  if (!isFollowing) place();
}

function place() {
  const hand = document.getElementById("hand");
  isFollowing = Boolean(hand);
  if (!hand) return;
  requestAnimationFrame(place);
  const { pointsAt, dragsTo, down } = hand.dataset;
  const source = JSON.parse(pointsAt).map(find).find(Boolean);
  set(hand, "visibility", source ? "visible" : "hidden");
  if (source && source !== lastSource) {
    source.scrollIntoView({ block: "nearest" });
    for (const gesture of hand.getAnimations({ subtree: true })) gesture.currentTime = 0;
  }
  lastSource = source;
  if (!source) return;
  // Off the middle, so that the hand hides less of a label.
  const from = pointIn(source, 0.65, source.matches(".button") ? 0.9 : 0.5);
  const target = dragsTo && find(dragsTo);
  const to = target ? pointIn(target, Number(down)) : from;
  set(hand, "translate", `${from[0]}px ${from[1]}px`);
  set(hand, "--way", `${to[0] - from[0]}px ${to[1] - from[1]}px`);
}

const find = (selector) => document.querySelector(".lesson-screen").querySelector(selector);

function pointIn(element, down, across = 0.5) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width * across), Math.round(y + height * down)];
}

function set({ style }, name, value) {
  if (style.getPropertyValue(name) !== value) style.setProperty(name, value);
}
