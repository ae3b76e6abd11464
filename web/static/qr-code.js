// <qr-code code="…">: the site's one way to show a QR code. Its children show until it is drawn.
// With `in-parts` it shows a few coarse codes in turn, since a tablet's front camera can't read a
// fine one from a bright phone. qr-reader.js puts them together.
import { encodeQR } from "./vendor/qr/index.js";

// Readers need this many blank modules all round.
const MARGIN = 4;
// With its heading, a part fills a code of 25 modules a side.
const PART_LENGTH = 42;
const MOST_PARTS = 35;
// Slower than three flashes a second.
const PART_MS = 350;

// Each is headed by its number, how many there are, and the code's last two characters.
function partsOf(code) {
  const count = Math.min(Math.ceil(code.length / PART_LENGTH), MOST_PARTS);
  const length = Math.ceil(code.length / count);
  const part = (_, n) => `${n.toString(36)}${count.toString(36)}${code.slice(-2)}:${code.substr(n * length, length)}`;
  return Array.from({ length: count }, part).map((text) => text.toUpperCase());
}

function picture(text) {
  const rows = encodeQR(text, "raw", { ecc: "low", border: MARGIN });
  const runs = rows.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
  );
  return `<svg part="picture" viewBox="0 0 ${rows.length} ${rows.length}"><path d="${runs.join("")}"/></svg>`;
}

class QrCode extends HTMLElement {
  static observedAttributes = ["code"];
  #root = this.attachShadow({ mode: "open" });

  attributeChangedCallback(_name, _old, code) {
    try {
      const pictures = this.hasAttribute("in-parts") ? partsOf(code).map(picture) : [picture(code)];
      this.#root.innerHTML = pictures.join("") || "<slot></slot>";
    } catch {
      this.#root.innerHTML = "<slot></slot>"; // It is too long for any QR code.
    }
    // Opacity goes on changing while Python keeps the page busy.
    [...this.#root.children].forEach((each, n, { length }) => {
      const frames = [{ opacity: 0, easing: "step-end" }, { opacity: 1, offset: n / length }, { opacity: 1 }];
      if (n) each.animate(frames, { duration: length * PART_MS, iterations: Infinity });
    });
  }
}

customElements.define("qr-code", QrCode);
