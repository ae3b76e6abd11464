// A phone's first screens, which need only a few small files. The tablet can read the answer while
// Python is still downloading. web/games/phone_by_link.py then takes the link over.
import { answerEarly } from "./link.js";
import "./qr-code.js";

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
  screen.querySelectorAll("qr-code").forEach((each) => each.setAttribute("code", link.code));
  screen.querySelector(".code-text").textContent = link.code;
  const copy = screen.querySelector("button");
  copy.removeAttribute("data-do");
  copy.onclick = () => {
    getSelection().selectAllChildren(document.querySelector(".code-text"));
    navigator.clipboard?.writeText(link.code).catch(() => {});
  };
}

// Whatever goes wrong is Python's to explain.
link?.listen((event) => {
  if (event === "ready") show("answer", fillAnswer);
  if (event === "open") show("linked");
});
