// The front page's table: it filters, sorts and downloads figures that the build worked out.

import * as page from "./page.js";
import { makeSortButton, markSorted, sorted } from "./sorting.js";

const { element, siteLink } = page;
const FILTERS = ["vendor", "role", "tier", "status"];
const DEGREES = [2, 4, 8];
const TEXT_COLUMNS = ["accelerator", "fabric", "tier", "status"];
const badge = (value) => element("span", { class: `fb-badge ${value}` }, value);
const lowEnd = (text) => parseFloat(text.replaceAll(",", "")) || null;

function readRows({ rows, accelerators, fabrics }) {
  return rows.map((values, index) => {
    const [accelerator, fabric, scope, role, status, notes, rate, memory, isMain] = values;
    const [partName, vendor, partTerms] = accelerators[accelerator];
    const [fabricName, fabricTerms] = fabrics[fabric];
    const names = { accelerator, fabric, partName, fabricName, vendor, notes };
    const terms = `${partTerms}|${fabricTerms}`;
    return { index, ...names, terms, scope, role, status, rate, memory, isMain };
  });
}

class Decision {
  constructor(container, table) {
    Object.assign(this, { table, rows: readRows(table) });
    this.form = container.querySelector("form");
    this.grid = container.querySelector("table");
    this.count = container.querySelector(".fb-count");
    this.controls = this.form.elements;
    this.headings = [...this.grid.tHead.rows[0].cells];
    this.usual = { model: table.model, batch: this.controls.batch.value };
    this.readAddress();
    for (const heading of this.headings) makeSortButton(heading, () => this.sortBy(heading));
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.controls.download.addEventListener("click", () => this.download());
    this.form.addEventListener("input", ({ target }) => {
      if (target.id) page.flag(target);
      this.writeAddress();
      if (target.name in this.usual || !this.isLoaded) this.load();
      else this.show();
    });
  }

  readAddress() {
    for (const name of ["model", "batch", ...FILTERS]) {
      const [control, wanted] = [this.controls[name], page.fromAddress(name)];
      if ([...control.options].some((option) => option.value === wanted)) control.value = wanted;
      else if (wanted) page.flag(control, `${page.quoted(wanted)} is not a choice.`);
    }
    this.controls.find.value = page.fromAddress("find") ?? this.controls.find.value;
    this.controls.all.checked = page.fromAddress("all") === "1";
    const [asked, degree] = [page.fromAddress("sort"), page.fromAddress("tp")];
    const byName = (sort) => this.headings.find((h) => h.dataset.column === sort?.replace(/^-/, ""));
    const sort = byName(asked) ? asked : `-tp${degree}`;
    [this.sorting, this.isDescending] = [byName(sort), sort.startsWith("-")];
  }

  writeAddress() {
    const { controls, sorting, usual } = this;
    const unusual = (name) => (controls[name].value === (usual[name] ?? "") ? null : controls[name].value);
    page.toAddress({
      ...Object.fromEntries(["find", "model", "batch", ...FILTERS].map((n) => [n, unusual(n)])),
      all: controls.all.checked ? "1" : null,
      sort: sorting ? (this.isDescending ? "-" : "") + sorting.dataset.column : null,
    });
  }

  sortBy(heading) {
    const isText = TEXT_COLUMNS.includes(heading.dataset.column);
    this.isDescending = heading === this.sorting ? !this.isDescending : !isText;
    this.sorting = heading;
    this.writeAddress();
    if (this.isLoaded) this.show();
  }

  async load() {
    const { model, batch } = this.controls;
    const wanted = (this.wanted = { model: model.value, batch: batch.value });
    const isJudged = this.table.judged.includes(wanted.model);
    if (this.isLoaded !== undefined || location.search) this.clear("Loading…");
    this.isLoaded = false;
    const loaded = await Promise.all([
      page.loadData(`b-star/${wanted.model}`),
      isJudged ? page.loadData(`verdicts/${wanted.model}-${wanted.batch}`) : [],
    ]).catch(() => null);
    if (wanted !== this.wanted) return; // the reader has moved on
    if (!loaded) return this.clear("The figures could not load. Change any control to try again.");
    for (const row of this.rows) {
      [row.bStar, row.tier] = loaded[0][row.index];
      row.verdicts = loaded[1][row.index];
    }
    this.grid.caption.textContent = `${model.selectedOptions[0].text} at batch ${wanted.batch}`;
    this.isLoaded = true;
    this.show();
  }

  clear(message) {
    this.shown = [];
    this.grid.tBodies[0].replaceChildren();
    this.count.textContent = message;
  }

  degreeCell(row, ranks, column) {
    const [verdict, speedup] = row.verdicts?.[column] ?? [];
    const query = new URLSearchParams({
      "tp.model": this.wanted.model,
      "tp.accelerator": row.accelerator,
      "tp.link": `${row.fabric}:${row.scope}`,
      "tp.ranks": ranks,
      "tp.batch": this.wanted.batch,
    });
    const link = siteLink(`calculators/?${query}#tensor-parallelism`, "Work it out");
    if (verdict) link.replaceChildren(element("b", {}, speedup), " ", verdict);
    const attributes = { class: `tp ${verdict ?? ""}`, "data-label": `TP ${ranks}` };
    return element("td", attributes, row.verdicts && !verdict ? "–" : link);
  }

  tableRow(row) {
    const cell = (...content) => element("td", {}, ...content);
    const named = (path, name, below) =>
      cell(siteLink(path, name), below && element("small", {}, below));
    return element(
      "tr",
      {},
      named(`accelerators/${row.accelerator}/`, row.partName, row.vendor),
      named(`fabrics/${row.fabric}/`, row.fabricName, row.notes),
      ...[row.rate, row.memory, row.bStar, badge(row.tier)].map((each) => cell(each)),
      ...DEGREES.map((ranks, column) => this.degreeCell(row, ranks, column)),
      cell(badge(row.status)),
    );
  }

  sortKey(column) {
    const degree = DEGREES.indexOf(Number(column.slice(2)));
    if (degree >= 0) return (row) => lowEnd(row.verdicts?.[degree][1] ?? "");
    if (["tier", "status"].includes(column)) {
      return (row) => [...this.controls[column].options].findIndex((o) => o.value === row[column]);
    }
    const text = { accelerator: "partName", fabric: "fabricName" }[column];
    return (row) => (text ? row[text] : lowEnd(row[column === "b-star" ? "bStar" : column]));
  }

  show() {
    const { controls } = this;
    const query = page.nameKey(controls.find.value);
    const fits = (row) => FILTERS.every((name) => ["", row[name]].includes(controls[name].value));
    const found = page.matching(this.rows, controls.find.value).filter(fits);
    const main = found.filter((row) => row.isMain);
    const isWide = controls.all.checked || query || controls.role.value || !main.length;
    let shown = isWide ? found : main;
    if (this.sorting) {
      shown = sorted(shown, this.sortKey(this.sorting.dataset.column), this.isDescending);
    } else if (query) {
      // "A10" is in "A100" too, but is more likely to mean the A10.
      shown = sorted(shown, (row) => 2 * row.isMain + row.terms.split("|").includes(query), true);
    }
    this.shown = shown;
    this.grid.tBodies[0].replaceChildren(...shown.map((row) => this.tableRow(row)));
    markSorted(this.headings, this.sorting, this.isDescending);
    const summary = `${shown.length} of ${this.rows.length} rows${isWide ? "." : ": main links only."}`;
    const nothing = ["No row matches. The fabric may be ", siteLink("excluded/", "excluded"), "."];
    this.count.replaceChildren(...(shown.length ? [summary] : nothing));
  }

  download() {
    const { model, batch } = this.wanted;
    const head = "model batch accelerator fabric scope one_way_GB_per_s memory_GB_per_s b_star tier";
    const rows = this.shown.map((row) => [
      ...[model, batch, row.accelerator, row.fabric, row.scope],
      ...[row.rate, row.memory, row.bStar, row.tier, row.status],
      ...DEGREES.flatMap((_, column) => row.verdicts?.[column] ?? ["", ""]),
    ]);
    const degrees = DEGREES.flatMap((ranks) => [`tp${ranks}_verdict`, `tp${ranks}_speedup`]);
    // Every cell is an id, a fixed word or a number, so none needs quoting once it is bare.
    const lines = [[...head.split(" "), "status", ...degrees], ...rows].map(
      (cells) => `${cells.map((cell) => cell.replace(/[,×]/g, "")).join(",")}\n`,
    );
    const href = URL.createObjectURL(new Blob(lines, { type: "text/csv" }));
    element("a", { href, download: `fabricbook-${model}.csv` }).click();
  }
}

export async function mount(container) {
  await new Decision(container, await page.loadData("table")).load();
}
