// A form that asks the engine, keeps its inputs in the address and shows the answer.

import { allow, ask, hostToAllow } from "./engine.js";
import { Field } from "./field.js";
import { liveChart } from "./live-chart.js";
import { SITE, element, flag, fromAddress, loadData } from "./page.js";

const PAUSE_MS = 250;
const LONGEST_FRAGMENT = 30_000;
const note = (...content) => element("p", {}, ...content);

function build(node) {
  if (typeof node === "string") return node;
  const [tag, attributes, ...children] = node;
  const href = attributes.href && { href: new URL(attributes.href, SITE) };
  return element(tag, { ...attributes, ...href }, ...children.map(build));
}

function button(label, onPress) {
  const made = element("button", { type: "button", class: "fb-share" }, label);
  made.addEventListener("click", () => onPress(made));
  made.addEventListener("blur", () => (made.textContent = label));
  return made;
}

// A browser never sends the fragment of an address, so pasted text goes there and not in the query.
const pastedInAddress = () =>
  new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");

class Form {
  constructor(container, { fields, example, chart }, lists) {
    Object.assign(this, { container, example, name: container.dataset.calculator });
    this.fields = fields.map((each) => new Field(this.name, each, lists));
    const boxes = (isRare) => this.fields.filter((f) => f.rare === isRare).map((f) => f.box);
    const grid = (isRare) => element("div", { class: "fb-controls" }, ...boxes(isRare));
    this.more = element("details", {}, element("summary", {}, "More options"), grid(true));
    const form = element("form", { autocomplete: "off" }, grid(false));
    if (boxes(true).length) form.append(this.more);
    this.output = element("div", { class: "fb-result", role: "status" });
    this.chart = chart && liveChart("Chart the share against batch", chart);
    const share = button("Copy a link to this result", (pressed) => this.copyLink(pressed));
    container.replaceChildren(form, this.output, share, this.chart?.element ?? "");
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => this.edited(target));
    addEventListener("popstate", () => this.restore());
  }

  restore() {
    const pasted = pastedInAddress();
    const isLinked = this.fields.some((field) => fromAddress(field.key) !== null);
    // A link to a section adds an entry with no state, and the pasted text should outlast it.
    const stored = (field) =>
      field.isPasted
        ? (pasted.get(field.key) ?? history.state?.[field.key] ?? field.text)
        : fromAddress(field.key);
    const usual = (field) => (isLinked && field.only_in_example ? "" : field.initial);
    const texts = this.fields.map((field) => stored(field) ?? usual(field));
    const kept = this.fields.flatMap((field, n) => (field.isPasted ? [[field.key, texts[n]]] : []));
    history.replaceState({ ...history.state, ...Object.fromEntries(kept) }, "");
    if (this.fields.every((field, n) => field.text === texts[n])) return;
    this.fields.forEach((field, n) => field.set(texts[n]));
    const changed = this.fields.filter((field) => field.text !== field.initial);
    this.more.open ||= changed.some((field) => field.rare);
    this.update(false, changed.length ? null : this.example);
  }

  edited(target) {
    for (const field of this.fields) field.edited(target);
    this.latest = null;
    this.wait("Working…");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.update(true);
      this.save();
    }, PAUSE_MS);
  }

  /** Every field in use goes in, so that a link keeps its meaning if a default changes. */
  save() {
    const [address, pasted, state] = [new URL(location), pastedInAddress(), { ...history.state }];
    for (const field of this.fields) {
      const isKept = !field.box.hidden && (field.value || field.initial);
      const place = field.isPasted ? pasted : address.searchParams;
      place.delete(field.key);
      if (field.isPasted) state[field.key] = field.value;
      if (isKept && field.value.length <= LONGEST_FRAGMENT) place.set(field.key, field.value);
    }
    const section = [...document.querySelectorAll("h2[id]")].findLast(
      (h) => h.compareDocumentPosition(this.container) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    address.hash = String(pasted) || (section?.id ?? "");
    history[address.href === location.href ? "replaceState" : "pushState"](state, "", address);
  }

  async copyLink(pressed) {
    this.save();
    const isLeftOut = (f) => f.picker?.files.length || f.value.length > LONGEST_FRAGMENT;
    try {
      await navigator.clipboard.writeText(location.href);
      pressed.textContent = this.fields.some(isLeftOut) ? "Copied, without your files" : "Copied";
    } catch {
      pressed.textContent = "Copy the link from the address bar";
    }
  }

  wait(words) {
    this.output.setAttribute("aria-busy", true);
    this.output.replaceChildren(note(element("progress", { "aria-label": "Working" }), " ", words));
    this.chart?.update(null);
  }

  async update(isEdited, known) {
    const values = (this.latest = {});
    let answer = known;
    for (const field of this.fields) {
      flag(field.input);
      const error = field.settle(values, isEdited);
      if (error) answer ??= { error, field: field.name };
      else if (!field.box.hidden) values[field.name] = field.value;
    }
    if (!answer) this.wait("Working…");
    answer ??= await this.asked(values);
    if (values === this.latest) this.show(answer);
  }

  async asked(values) {
    try {
      const host = await hostToAllow();
      if (host) {
        const load = button(`Load Python from ${host}`, () => (allow(), this.update(false)));
        return { instead: [note("This site has no copy of Python. Your inputs stay here."), load] };
      }
      const shown = this.fields.filter((field) => field.picker && !field.box.hidden);
      const files = await Promise.all(shown.map(async (f) => [f.name, await f.contents()]));
      const request = { form: this.name, values, files: Object.fromEntries(files) };
      return await ask(request, (words) => values === this.latest && this.wait(words));
    } catch ({ message }) {
      const why = `The engine could not run: ${message}. The command gives the same in a terminal.`;
      return { instead: [note(why), button("Try again", () => this.update(false))] };
    }
  }

  show({ nodes = [], command, chart, error, field: name, instead = [] }) {
    const field = this.fields.find((each) => each.name === name && !each.box.hidden);
    if (field) flag(field.input, error);
    this.more.open ||= Boolean(field?.rare);
    const same = ["div", {}, ["p", {}, "The same in a terminal:"], ["pre", {}, ["code", {}, command]]];
    this.output.replaceChildren(
      ...instead,
      ...(error ? [note(field ? "Correct the marked field to see a result." : error)] : []),
      ...[...nodes, ...(command ? [same] : [])].map(build),
    );
    this.output.setAttribute("aria-busy", false);
    this.chart?.update(chart);
  }
}

export async function mount(container) {
  const names = [`form-${container.dataset.calculator}`, "choices"];
  new Form(container, ...(await Promise.all(names.map(loadData)))).restore();
}
