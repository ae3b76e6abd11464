// Starts PyScript, and gives Python the app's files and the few things it needs from JavaScript.
import { download, unpack } from "./archives.js";
import * as morphing from "./morph.js";
import { offline } from "./offline.js";
import { picturesOnShow } from "./pictures.js";
import "./press.js";
import { rest } from "./rest.js";
import { aimFlights } from "./show.js";
import { snapshot } from "./snapshot.js";
import "./text-size.js";
import * as touch from "./touch.js";
import { pyscriptHasLoaded } from "./before-pyscript.js"; // Must come before PyScript.
import { hooks } from "./pyscript/core.js";

const APP_ZIP = "/tmp/app.zip"; // Where pyscript.toml puts it.

const loadedLanguages = new Set();
Object.assign(window.haute, morphing, touch, { aimFlights, offline, picturesOnShow, rest, snapshot, loadedLanguages });
// Only a lesson needs it.
window.haute.followHand = () => void import("./hand.js").then(({ follow }) => follow());

// This hook is for workers, which we don't use. PyScript would eval it, and the policy forbids that.
hooks.worker.onBeforeRunAsync.clear();

hooks.main.onReady.add(async ({ interpreter, io }) => {
  const { stderr } = io;
  io.stderr = (error) => {
    if (error instanceof Error) window.haute.fail("crash", error.message);
    stderr(error);
  };
  pyscriptHasLoaded();
  unpack(interpreter.FS, interpreter.FS.readFile(APP_ZIP));
  interpreter.FS.unlink(APP_ZIP);
  // sitecustomize.py paused the collector. Freezing spares it from ever walking start-up's objects.
  addEventListener("haute:ready", () => {
    const gc = interpreter.pyimport("gc");
    gc.freeze();
    gc.enable();
  });
  const { language, languages } = window.haute;
  window.haute.loadLanguage = (code) => loadLanguage(interpreter.FS, code);
  // If this fails, the app asks for it again, and says so if that fails too.
  if (language in languages) await window.haute.loadLanguage(language).catch(() => {});
  await rest.loadIfNeeded(interpreter);
});

async function loadLanguage(fs, code) {
  unpack(fs, await download(window.haute.languages[code].catalogue));
  loadedLanguages.add(code);
}
