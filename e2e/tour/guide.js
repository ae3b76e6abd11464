// The guide's hands in the page. Long timers wait for `wait`, so a screen holds still.
if (location.host) {
  const SHIELD_MS = 500;
  const FRAME_MS = 20;
  const real = setTimeout;
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync("#app, dialog, dialog::backdrop { opacity: 0 !important }");
  let held = [];
  // Below zero, where the browser's own never are.
  let lastId = 0;
  let now = 0;
  let slicesToCome = 0;

  window.setTimeout = (run, ms, ...rest) => {
    if (ms === 0) {
      slicesToCome++;
      real(() => slicesToCome--);
    }
    if (ms < 200 || !document.documentElement.hasAttribute("data-ready")) return real(run, ms, ...rest);
    held.push({ due: now + ms, run, ms, id: --lastId });
    return lastId;
  };
  const clear = clearTimeout;
  window.clearTimeout = (id) => {
    held = held.filter((each) => each.id !== id);
    clear(id);
  };
  const release = (isDue) => {
    for (let timer; (timer = held.sort((a, b) => a.due - b.due).find(isDue)); ) {
      held = held.filter((each) => each !== timer);
      if (timer.ms !== SHIELD_MS) now = timer.due;
      timer.run();
    }
  };
  const find = (attribute, message) => {
    const isIt = (each) => each.getAttribute(attribute) === message;
    const found = [...document.querySelectorAll(`[${attribute}]`)].find(isIt);
    if (!found) throw new Error(`no control sends ${message}`);
    return found;
  };
  navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));

  const steps = {
    press: (message) => find("data-do", message).click(),
    type(message, words) {
      const field = find("data-input", message);
      field.value = words;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    },
    chooseFile(message, name, bytes) {
      const [field, chosen] = [find("data-file", message), new DataTransfer()];
      chosen.items.add(new File([Uint8Array.from(bytes)], name));
      field.files = chosen.files;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    },
    wait(ms) {
      const until = now + ms;
      release((timer) => timer.due <= until);
      now = until;
    },
    link: (event, text) => window.tour.link(event, text),
    store: (texts) => Object.assign(localStorage, texts),
    fillStorage() {
      for (let size = 1 << 22, count = 0; size; count++) {
        try {
          localStorage.setItem(`ballast-${count}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
    dropAStitch() {
      const { morph } = window.haute;
      window.haute.morph = () => {
        window.haute.morph = morph;
        throw new Error("A stitch was dropped on purpose");
      };
      document.querySelector("[data-choice][aria-pressed=false]:enabled").click();
    },
    poseAsSafari: () => (navigator.standalone = false),
    lendVoices(...languages) {
      speechSynthesis.getVoices = () => languages.map((lang) => ({ lang, voiceURI: lang, localService: true }));
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    },
  };

  window.tour = {
    // Pictures take most of the time to paint, and what is inside one moves nothing else.
    blankPictures() {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("svg.plate > *, svg image { display: none } img { object-position: -999em }");
      // The boxes round tilted lines of text would seem to overlap.
      sheet.insertRule(".magazine { rotate: none !important }");
      document.adoptedStyleSheets = [sheet];
      window.createImageBitmap = () => Promise.reject(new DOMException("", "InvalidStateError"));
    },
    // Not every browser has a dictionary to break words by, so a layout must hold without one.
    keepWordsWhole() {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("[lang] { hyphens: manual !important }");
      document.adoptedStyleSheets.push(sheet);
    },
    // Painting takes most of the time of a change of size. Layout and taps go on as before.
    setPainting(isOn) {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== unpainted);
      if (!isOn) document.adoptedStyleSheets.push(unpainted);
    },
    // A picture comes a moment after its screen, and may take up room only then.
    picturesAreIn: () => [...document.images].every((each) => each.complete && each.naturalWidth),
    // For a page whose animations have been stopped: moves them and the timers on together.
    async advance(ms) {
      for (let left = ms; left > 0; left -= FRAME_MS) {
        const step = Math.min(left, FRAME_MS);
        for (const each of document.getAnimations()) each.currentTime += step;
        steps.wait(step);
      }
      do await new Promise((resume) => real(resume));
      while (slicesToCome);
    },
    async goTo({ stored, address, way, language }) {
      held = [];
      delete navigator.standalone;
      steps.lendVoices();
      const { languages, loadedLanguages, loadLanguage } = window.haute;
      if (language in languages && !loadedLanguages.has(language)) await loadLanguage(language);
      // As on the scout's device, with or without a service worker.
      window.haute.offline.state = "ready";
      window.tour.leave();
      localStorage.clear();
      steps.store(stored);
      window.tour.open(address, language);
      for (const [action, values] of [...way, ["wait", [0]]]) {
        do await new Promise((resume) => real(resume));
        while (slicesToCome);
        release((timer) => timer.ms === SHIELD_MS);
        steps[action](...values);
      }
    },
  };
}
