// Shows a press in the very next frame, before Python has been asked anything. `:active` won't do:
// for a touch, Chrome holds it back in case a scroll begins, and Safari may never apply it.
const CONTROLS = "[data-do]:not(:disabled, [aria-disabled=true])";
const presses = new Map();

document.addEventListener("pointerdown", ({ target, pointerId }) => {
  const control = target.closest?.(CONTROLS);
  presses.set(pointerId, control?.animate({ opacity: 0.7 }, { fill: "forwards" }));
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ pointerId }) => {
    presses.get(pointerId)?.cancel();
    presses.delete(pointerId);
  });
}
