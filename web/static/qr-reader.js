// Reads codes from the camera or a photo, for web/browser/camera.py.
import { decodeQR } from "./vendor/qr/decode.js";

const VIDEO_SIDE = 1280;
// A photo of a screen has stripes at some sizes, and too little detail at others.
const PHOTO_SIDES = [1280, 800, 2400];
// See qr-code.js.
const PART = /^([0-9A-Z])([1-9A-Z])(..):(.*)$/;

function decoded(image, width, height, longestSide) {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  try {
    // The effort bounds the work. With a time limit too, a busy device would never read some parts.
    return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height), { effort: 3, timeLimit: Infinity });
  } catch {
    return ""; // This is how the reader says that there is no code in the picture.
  }
}

export class Reader {
  // By their heading, so that several phones can take turns in front of the camera.
  #parts = new Map();
  // How much of the last code has been seen, or 0 once it is whole.
  progress = 0;

  // Gives a whole code, or "".
  look(video) {
    return video.videoWidth ? this.take(decoded(video, video.videoWidth, video.videoHeight, VIDEO_SIDE)) : "";
  }

  take(text) {
    const [, number, count, ending, content] = PART.exec(text) ?? [];
    if (!count) return text;
    const parts = this.#parts.get(count + ending) ?? Array(parseInt(count, 36)).fill("");
    parts[parseInt(number, 36)] = content;
    this.#parts.set(count + ending, parts);
    this.progress = (parts.filter(Boolean).length / parts.length) % 1;
    if (this.progress) return "";
    this.#parts.delete(count + ending);
    return parts.join("");
  }
}

// Gives "" unless the photo has a whole code.
export async function readPhoto(bytes) {
  const photo = await createImageBitmap(new Blob([bytes]));
  const text = PHOTO_SIDES.reduce((found, side) => found || decoded(photo, photo.width, photo.height, side), "");
  return new Reader().take(text);
}
