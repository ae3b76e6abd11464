// Runs before any script of the page. All times are milliseconds on the page's own clock.
let lastPictureAt = 0;
const { createObjectURL } = URL;
URL.createObjectURL = (blob) => {
  lastPictureAt = performance.now();
  return createObjectURL(blob);
};

window.probes = {
  ready: new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  }),

  firstPaint: () =>
    new Promise((resolve) => {
      new PerformanceObserver((entries) => {
        const [paint] = entries.getEntriesByName("first-contentful-paint");
        if (paint) resolve(paint.startTime);
      }).observe({ type: "paint", buffered: true });
    }),

  // A message posted from a frame's callback is handled once that frame has been painted.
  nextPaint: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    }),

  // Frames a second in which `step` did some good.
  async frameRate(step, milliseconds = 2000) {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    let [now, frames] = [start, 0];
    while (now - start < milliseconds) {
      now = await frame();
      if (step(now - start)) frames += 1;
    }
    return (1000 * frames) / (now - start);
  },

  // On each stage, one finger carries a card round in a circle while a second twists it.
  async dragRate() {
    const hands = [...document.querySelectorAll("[data-stage]")].map((stage, number) => {
      const box = stage.getBoundingClientRect();
      const send = (type, finger, x, y) =>
        stage.dispatchEvent(
          new PointerEvent(type, {
            ...{ pointerId: 10 * number + finger, pointerType: "touch", bubbles: true },
            ...{ clientX: box.x + box.width / 2 + x, clientY: box.y + box.height / 2 + y },
          }),
        );
      return {
        pose: () => stage.parentNode.querySelector("[data-moves]").style.transform,
        touch(type, time) {
          const [x, y] = [50 * Math.sin(time / 160), 50 * Math.cos(time / 160)];
          send(type, 1, x, y);
          send(type, 2, x + 90 * Math.cos(time / 300), y + 90 * Math.sin(time / 300));
        },
      };
    });
    hands.forEach((hand) => hand.touch("pointerdown", 0));
    await probes.nextPaint();
    hands.forEach((hand) => hand.touch("pointermove", -100));
    await probes.nextPaint();
    hands.forEach((hand) => hand.touch("pointermove", -50));
    let poses = hands.map((hand) => hand.pose());
    // A frame counts only if every held card has moved in it.
    const rate = await probes.frameRate((time) => {
      const before = poses;
      poses = hands.map((hand) => hand.pose());
      hands.forEach((hand) => hand.touch("pointermove", time));
      return poses.every((pose, number) => pose !== before[number]);
    });
    hands.forEach((hand) => hand.touch("pointercancel", 0));
    return rate;
  },

  // The best of three tries at drawing each picture.
  async drawingTimes(addresses) {
    const canvas = new OffscreenCanvas(780, 920).getContext("2d", { willReadFrequently: true });
    const times = [];
    for (const src of addresses) {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const tries = [0, 1, 2].map((shrink) => {
        const start = performance.now();
        canvas.drawImage(image, 0, 0, 780 - shrink, 920 - shrink);
        canvas.getImageData(0, 0, 1, 1);
        return performance.now() - start;
      });
      times.push(Math.min(...tries));
    }
    return times;
  },

  // Every picture on the page has loaded, and the app has stopped making more.
  async picturesPainted() {
    const isBusy = (now) => now - lastPictureAt < 200 || [...document.images].some((each) => !each.complete);
    while (isBusy(await probes.nextPaint()));
  },

  middleOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },

  // From the finger lifting to the paint after the app has dealt with it.
  lastTap: null,
};

addEventListener(
  "click",
  (event) => (probes.lastTap = probes.nextPaint().then((at) => at - event.timeStamp)),
  true,
);
