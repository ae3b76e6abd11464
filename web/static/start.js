// The wait for Python: progress, taps made meanwhile, and a named cause when the start fails.
// A classic script in plain syntax, so that a browser too old for the game can still say so.
(function () {
  "use strict";

  const STALLED_AFTER_SECONDS = 45;
  const DOWNLOADS_SHARE = 0.8; // Of the progress bar. The rest is Python starting.
  const STAGES = { "Loading interpreter": 0.05, "Loaded interpreter": 0.15, "Loaded Pyodide": 0.2 };

  const languages = JSON.parse(document.currentScript.dataset.languages); // All but English.
  const language = bestLanguage();
  const downloads = JSON.parse(document.currentScript.dataset.downloads);
  const restOfTheApp = JSON.parse(document.currentScript.dataset.rest);
  if (languages[language]) downloads.push(languages[language].catalogue);
  const totalBytes = downloads.reduce((sum, file) => sum + file.size, 0);
  const undoings = [];
  let bytes = 0;
  let stage = 0;
  let quietSeconds = 0;
  let tapped = null;
  let onTap = () => {};
  let rescue = null;
  let compiled = null;
  let failure = null;
  let isReady = false;
  let awaitingWords = null; // What is put off until the page is in its language.

  function storedLanguage() {
    try {
      return String(JSON.parse(localStorage.getItem("haute-seat:settings:")).body.language);
    } catch (error) {
      return "";
    }
  }

  // As best_language in web/words/catalogue.py.
  function bestLanguage() {
    const ours = ["en"].concat(Object.keys(languages));
    const match = (tag) => ours.find((code) => code.split("-")[0] === tag.split("-")[0]);
    return [storedLanguage()].concat(navigator.languages).map(match).find(Boolean) || "en";
  }

  function listen(type, listener) {
    addEventListener(type, listener, true);
    undoings.push(() => removeEventListener(type, listener, true));
  }

  function replace(owner, name, wrap) {
    const original = owner[name];
    owner[name] = wrap(original.bind(owner));
    undoings.push(() => (owner[name] = original));
  }

  function whenParsed(action) {
    if (awaitingWords) awaitingWords.push(action);
    else if (document.readyState === "loading") addEventListener("DOMContentLoaded", action);
    else action();
  }

  // The page is built in English, so it stays hidden until its own words have come.
  function fetchFirstWords() {
    const script = document.createElement("script");
    script.src = languages[language].firstWords;
    script.setAttribute("fetchpriority", "high");
    script.onerror = stopAwaitingWords;
    awaitingWords = [];
    document.documentElement.classList.add("start-wordless");
    document.head.appendChild(script);
  }

  function reword(body) {
    if (!awaitingWords) return;
    awaitingWords.unshift(() => {
      const parts = document.createElement("template");
      parts.innerHTML = body;
      Array.from(parts.content.children).forEach((part) => {
        if (part.id) document.getElementById(part.id).replaceWith(part);
      });
      document.documentElement.lang = language;
      document.documentElement.dir = languages[language].dir;
    });
    stopAwaitingWords();
  }

  function stopAwaitingWords() {
    const actions = awaitingWords || [];
    awaitingWords = null;
    actions.forEach(whenParsed);
    whenParsed(() => document.documentElement.classList.remove("start-wordless"));
  }

  function showProgress() {
    quietSeconds = 0;
    const bar = document.getElementById("start-progress");
    if (bar) bar.value = (DOWNLOADS_SHARE * bytes) / totalBytes + stage;
  }

  function stopWaiting() {
    document.documentElement.classList.remove("start-elsewhere", "start-joining");
    document.querySelectorAll("#start-progress, .start-waiting").forEach((each) => each.remove());
  }

  // If the copy kept for offline play is what fails, a newer one may be waiting.
  function retry() {
    if (window.haute.offline) window.haute.offline.applyUpdate();
    else location.reload();
  }

  function rememberTap(event) {
    if (event.target.closest("[data-retry]")) return retry();
    const control = event.target.closest("[data-do]");
    if (!control) return;
    if (tapped) tapped.removeAttribute("aria-busy");
    tapped = control;
    tapped.setAttribute("aria-busy", "true");
    onTap();
  }

  function whenTapped(action) {
    onTap = action;
    if (tapped) action();
  }

  function fail(cause, details) {
    // The first cause is the real one, except that a stall may yet turn out to be something else.
    if (isReady || (failure && failure !== "stalled")) return;
    failure = cause;
    const show = () => showFailure(cause, details);
    if (rescue && cause !== "download") rescue().catch(show);
    else show();
  }

  function showFailure(cause, details) {
    whenParsed(() => {
      const screen = document.getElementById("start-failure").content.cloneNode(true);
      screen.querySelectorAll("[data-cause]").forEach((line) => {
        if (line.dataset.cause !== cause) line.remove();
      });
      screen.querySelector("pre").textContent = details + "\n" + navigator.userAgent;
      const app = document.getElementById("app");
      app.textContent = "";
      app.appendChild(screen);
      app.querySelector("h1").focus();
      stopWaiting();
    });
  }

  function ready() {
    isReady = true;
    undoings.forEach((undo) => undo());
    if (tapped) tapped.removeAttribute("aria-busy");
    stopWaiting();
    document.documentElement.setAttribute("data-ready", "");
    dispatchEvent(new Event("haute:ready"));
    return tapped && !failure ? tapped.getAttribute("data-do") : undefined;
  }

  function addBytes(more) {
    bytes += more;
    showProgress();
  }

  async function count(response, file) {
    const reader = response.body.getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      addBytes(part.value.length);
    }
    if (size !== file.size) throw new Error(size + " bytes came, of " + file.size);
  }

  async function download(file) {
    const failed = (error) => fail("download", file.address + ": " + error.message);
    try {
      const response = await fetch(file.address);
      if (!response.ok) throw new Error("HTTP " + response.status);
      // The offline copy is whole and at hand, and counting it would only slow it down.
      if (hasOfflineCopy()) addBytes(file.size);
      else count(response.clone(), file).catch(failed);
      return response;
    } catch (error) {
      failed(error);
      return new Promise(() => {}); // Whoever waits for this file has nothing more to do.
    }
  }

  function hasOfflineCopy() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (error) {
      return false;
    }
  }

  // PyScript and Pyodide would ask for these one after another, and report no progress.
  // So fetch them all now, and hand each over when it is asked for.
  function downloadAhead() {
    // An archive ends in .zip.wasm so that hosts compress it. Pyodide asks for the plain .zip.
    const pathOf = (address) => new URL(address, location.href).pathname.replace(/\.zip\.wasm$/, ".zip");
    const coming = new Map(downloads.map((file) => [pathOf(file.address), download(file)]));
    coming.forEach((response, path) => path.endsWith(".wasm") && compileAhead(response));
    replace(window, "fetch", (fetch) => (address, options) => {
      const response = coming.get(pathOf(address));
      return coming.delete(pathOf(address)) ? response : fetch(address, options);
    });
  }

  // Compile while PyScript loads. Left to itself, Pyodide also swallows a failure here and waits
  // for ever, and needs a host that knows the type of a .wasm file.
  function compileAhead(coming) {
    compiled = coming.then((response) =>
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : response.arrayBuffer().then((whole) => WebAssembly.compile(whole)),
    );
    const failed = (error) => {
      fail(error.name === "TypeError" ? "download" : "crash", String(error));
      return new Promise(() => {});
    };
    const whenCompiled = compiled.catch(failed);
    replace(WebAssembly, "instantiateStreaming", () => async (_response, imports) => {
      const module = await whenCompiled;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(failed) };
    });
  }

  function watchForTrouble() {
    listen("unhandledrejection", (event) => fail("crash", String(event.reason)));
    listen("error", (event) => {
      if (event.target.rel === "modulepreload") fail("download", event.target.href);
      else if (event.error) fail("crash", String(event.error));
    });
    // Ticks, not the clock: time spent asleep in a background tab is no stall.
    const timer = setInterval(() => {
      quietSeconds += 1;
      if (quietSeconds !== STALLED_AFTER_SECONDS) return;
      fail("stalled", bytes + " of " + totalBytes);
      stopAwaitingWords();
    }, 1000);
    undoings.push(() => clearInterval(timer));
  }

  function isSupported() {
    try {
      return (
        Boolean(WebAssembly.instantiateStreaming && Array.prototype.toSorted) &&
        CSS.supports("justify-content: safe center") && // Safari 17.6
        // Chrome takes "safe" from 93, but obeys it only from 115, which also brought this.
        CSS.supports("display: block flex") &&
        CSS.supports("selector(:has(a))") // Firefox 121
      );
    } catch (error) {
      return false;
    }
  }

  // With JSPI, Pyodide runs Python on stacks of its own, and now and then Chromium reads past the
  // end of one and the tab crashes. Nothing here needs it.
  function switchOffJspi() {
    ["Suspending", "Suspender", "promising"].forEach((name) => delete WebAssembly[name]);
  }

  function load(address) {
    const script = document.createElement("script");
    script.type = "module";
    script.src = address;
    script.onerror = () => fail("download", script.src);
    document.head.appendChild(script);
  }

  // The browser would take "//" for another host when the app sets the address.
  if (location.protocol !== "file:" && location.pathname.includes("//")) {
    const path = location.pathname.replace(/\/{2,}/g, "/");
    return location.replace(location.origin + path + location.search + location.hash);
  }
  window.haute = { ready, fail, reword, whenTapped, hasOfflineCopy, language, languages, restOfTheApp };
  window.haute.onCrash = (action) => (rescue = action);
  window.haute.compiledInterpreter = () => compiled;
  if (languages[language]) fetchFirstWords();
  listen("click", rememberTap);
  if (location.protocol === "file:") return fail("file", location.href);
  if (!isSupported()) return fail("browser", "WebAssembly, or recent JavaScript or CSS, is missing.");
  // The address names another page, so don't show the home screen meanwhile.
  if (location.hash) document.documentElement.classList.add("start-elsewhere");
  listen("py:progress", (event) => {
    stage = STAGES[event.detail] || stage;
    showProgress();
  });
  switchOffJspi();
  watchForTrouble();
  if (location.hash.startsWith("#join/")) whenParsed(() => load("join.js"));
  downloadAhead();
  whenParsed(() => load("boot.js"));
})();
