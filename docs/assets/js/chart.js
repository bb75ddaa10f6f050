// Replaces a chart's picture with one whose marks can be named and followed, at the page's width.

import { element } from "./page.js";

export function mount(figure) {
  const pictures = [...figure.querySelectorAll("img")];
  const canvas = element("div", { class: "fb-live" });
  let [drawn, last, queue] = [null, null, Promise.resolve()];

  async function draw() {
    const isDark = document.body.dataset.mdColorScheme === "slate";
    const address = pictures[Number(isDark)].src.replace(/\.svg#.*/, ".json");
    const width = Math.min(figure.clientWidth, 800);
    if (last === (last = `${address} ${width}`)) return;
    const { default: embed } = await import("./chart-runtime.js");
    const chart = await (await fetch(address)).json();
    drawn?.finalize();
    figure.append(canvas);
    const tooltip = { theme: isDark ? "dark" : "light" };
    drawn = await embed(canvas, { ...chart, width }, { actions: false, renderer: "svg", tooltip });
    // The description stands for the whole, and the tables hold the same figures.
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", pictures[0].alt);
    canvas.querySelector("svg").setAttribute("aria-hidden", true);
  }

  // If it cannot be drawn, the picture stays.
  const redraw = () => (queue = queue.then(draw).catch(() => canvas.remove()));
  new ResizeObserver(redraw).observe(figure);
  new MutationObserver(redraw).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
  return redraw();
}
