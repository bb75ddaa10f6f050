// Sorting and filtering for the index tables. Both are kept in the address.

import { SITE, element, fromAddress, loadData, matching, nameKey, toAddress } from "./page.js";
import { makeSortButton, markSorted, sorted } from "./sorting.js";

function cellValue(cell, isNumeric) {
  if (!isNumeric) return cell.textContent;
  const value = parseFloat(cell.textContent.replaceAll(",", ""));
  return Number.isNaN(value) ? null : value;
}

export async function mount(container) {
  const table = container.querySelector("table");
  const headings = [...table.tHead.rows[0].cells];
  const isNumeric = (column) => headings[column].style.textAlign === "right";
  const pages = await loadData("names");
  const names = new Map(pages.map(([path, , , terms]) => [new URL(path, SITE).href, terms]));
  const rows = [...table.tBodies[0].rows].map((tr) => {
    const linked = [...tr.querySelectorAll("a")].flatMap((link) => names.get(link.href) ?? []);
    return { tr, terms: [nameKey(tr.textContent), ...linked].join("|") };
  });
  const find = element("input", { type: "search", value: fromAddress("find") ?? "" });
  const count = element("p", { class: "fb-count", role: "status" });
  // Columns count from 1, and a minus sign sorts downwards.
  let order = Number(fromAddress("sort"));

  function show() {
    const column = Math.abs(order) - 1;
    const key = (row) => cellValue(row.tr.cells[column], isNumeric(column));
    const found = matching(headings[column] ? sorted(rows, key, order < 0) : rows, find.value);
    table.tBodies[0].replaceChildren(...found.map((row) => row.tr));
    markSorted(headings, headings[column], order < 0);
    count.textContent = `${found.length} of ${rows.length} rows.`;
    toAddress({ find: find.value || null, sort: order || null });
  }

  headings.forEach((heading, column) =>
    makeSortButton(heading, () => {
      order = Math.abs(order) === column + 1 ? -order : (column + 1) * (isNumeric(column) ? -1 : 1);
      show();
    }),
  );
  find.addEventListener("input", show);
  const label = element("label", { class: "find" }, "Filter", find);
  container.prepend(element("div", { class: "fb-controls" }, label, count));
  show();
}
