// Replaces a chart's picture with one whose marks can be named and followed.

import { SITE, element } from "./page.js";

/** `pictures` are the light one and the dark one. `widthOf` gives a width to fit, if any. */
function enliven(pictures, widthOf) {
  const canvas = element("span", { class: "fb-live" });
  const holder = element("span", { class: "fb-drawn" });
  pictures[0].before(holder);
  holder.append(...pictures);
  let [drawn, last, queue] = [null, null, Promise.resolve()];

  async function draw() {
    const isDark = document.body.dataset.mdColorScheme === "slate";
    const address = pictures[Number(isDark)].src.replace(/\.svg#.*/, ".json");
    const size = widthOf ? { width: widthOf() } : {};
    if (last === (last = `${address} ${size.width}`)) return;
    const { default: embed } = await import("./chart-runtime.js");
    const chart = await (await fetch(address)).json();
    drawn?.finalize();
    holder.append(canvas);
    const tooltip = { theme: isDark ? "dark" : "light" };
    const options = { actions: false, renderer: "svg", tooltip, loader: { baseURL: SITE.href } };
    drawn = await embed(canvas, { ...chart, ...size }, options);
    // The description stands for the whole, and the tables hold the same figures.
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", pictures[0].alt);
    canvas.querySelector("svg").setAttribute("aria-hidden", true);
  }

  // If it cannot be drawn, the picture stays.
  const redraw = () => (queue = queue.then(draw).catch(() => canvas.remove()));
  new MutationObserver(redraw).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
  return redraw;
}

export function mount(figure) {
  const pictures = [...figure.querySelectorAll("img")];
  if (figure.matches(".fb-chart")) {
    const redraw = enliven(pictures, () => Math.min(figure.clientWidth, 800));
    new ResizeObserver(redraw).observe(figure);
    return redraw();
  }
  // A page may hold a hundred small panels, so each row of them waits until it is in view.
  const watcher = new IntersectionObserver((changes) => {
    if (!changes.some((change) => change.isIntersecting)) return;
    watcher.disconnect();
    while (pictures.length) enliven(pictures.splice(0, 2))();
  });
  watcher.observe(figure);
}
