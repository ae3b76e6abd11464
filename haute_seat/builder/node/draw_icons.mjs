// Draws an SVG as square PNGs: node draw_icons.mjs <svg> <folder> <size>...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

const [svg, folder, ...sizes] = process.argv.slice(2);
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const size of sizes) {
  const drawing = new Resvg(readFileSync(svg), { fitTo: { mode: "width", value: Number(size) } });
  writeFileSync(join(folder, `icon-${size}.png`), drawing.render().asPng());
}
