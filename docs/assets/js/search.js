// Puts the page that has exactly the typed name above the theme's full-text results.

import { element, loadData, nameKey, siteLink } from "./page.js";

async function named(query) {
  const key = nameKey(query);
  const pages = key ? await loadData("names").catch(() => []) : [];
  const found = pages.filter(([, , , terms]) => terms.includes(key));
  return found.toSorted((a, b) => a[3].indexOf(key) - b[3].indexOf(key));
}

export function mount(box) {
  const input = box.querySelector("input");
  const list = element("ul", { class: "fb-named" });
  box.setAttribute("aria-label", "Search");
  box.querySelector(".md-search-result").prepend(list);
  input.addEventListener("input", async () => {
    const query = input.value;
    const found = await named(query);
    if (query !== input.value) return;
    const links = found.map(([path, name, kind]) => siteLink(path, `${name} (${kind})`));
    list.replaceChildren(...links.map((link) => element("li", {}, link)));
  });
  let isPassedOn = false;
  input.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || isPassedOn) return;
    event.preventDefault();
    event.stopPropagation();
    const [best] = await named(input.value);
    if (best) return siteLink(best[0], "").click();
    isPassedOn = true;
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    isPassedOn = false;
  });
}
