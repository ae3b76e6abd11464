// A guest's first screens, which need only a few small files. The tablet can read the answer, and
// go on to the next guest, while Python is still downloading. web/pages/phone/ then takes the link over.
import { answerEarly } from "./link.js";

const hasStarted = () => document.documentElement.hasAttribute("data-ready");
const link = hasStarted() ? null : answerEarly(location.hash.slice("#join/".length));

function show(name, fill) {
  if (hasStarted() || document.querySelector("[data-screen=start-failed]")) return;
  const screen = document.getElementById(`start-${name}`).content.cloneNode(true);
  fill?.(screen);
  document.getElementById("app").replaceChildren(screen);
  document.documentElement.classList.add("start-joining");
}

function fillAnswer(screen) {
  const [side, outline] = link.picture();
  screen.querySelector("svg").setAttribute("viewBox", `0 0 ${side} ${side}`);
  screen.querySelector("path").setAttribute("d", outline);
  screen.querySelector(".link-code").textContent = link.code;
  const copy = screen.querySelector("button");
  copy.removeAttribute("data-do");
  copy.onclick = () => {
    getSelection().selectAllChildren(document.querySelector(".link-code"));
    navigator.clipboard?.writeText(link.code).catch(() => {});
  };
}

// Whatever goes wrong is Python's to explain.
link?.listen((event) => {
  if (event === "ready") show("answer", fillAnswer);
  if (event === "open") show("linked");
});
