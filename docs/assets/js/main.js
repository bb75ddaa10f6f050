// Loads only the code that the page in hand needs.

const FEATURES = {
  "#decision": "./decision.js",
  ".fb-listing": "./listing.js",
  "[data-calculator]": "./form.js",
  ".fb-side-by-side": "./side-by-side.js",
  ".fb-chart, .fb-panels": "./chart.js",
  ".md-search": "./search.js",
};

async function mount([selector, path]) {
  const elements = [...document.querySelectorAll(selector)];
  if (!elements.length) return;
  try {
    await Promise.all(elements.map((await import(path)).mount));
  } catch (error) {
    elements[0].before("This page's controls could not load. Reload it to try again.");
    throw error;
  }
  // What was just added has pushed a shared link's section down the page.
  document.querySelector(":target")?.scrollIntoView();
}

// A table that is wider than the page can then be scrolled by keyboard.
const widths = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
// The theme wraps the tables only after this script has run.
addEventListener("load", () => {
  for (const wrap of document.querySelectorAll(".md-typeset__scrollwrap")) widths.observe(wrap);
});

try {
  await Promise.all(Object.entries(FEATURES).map(mount));
} finally {
  document.documentElement.dataset.ready = "";
}
