// One control of a form, as `fabricbook/browser/forms.py` describes it.

import { element, quoted } from "./page.js";

const LARGEST_FILES_BYTES = 100e6;

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${quoted(file.name)} could not be read`));
    reader.readAsDataURL(file);
  });
}

export class Field {
  constructor(form, specification, lists) {
    Object.assign(this, specification, { lists, key: `${form}.${specification.name}` });
    const id = `${form}-${this.name}`;
    const [tag, attributes] = {
      text: ["input", { type: "text", spellcheck: "false" }],
      check: ["input", { type: "checkbox" }],
      select: ["select", {}],
      files: ["textarea", { rows: this.rare ? 2 : 6, spellcheck: "false", wrap: "off" }],
    }[this.control];
    this.input = element(tag, { id, name: this.name, ...attributes });
    // A result's advice names options, so each field shows its own.
    const option = this.flag && element("span", { class: "fb-option" }, ` ${this.flag}`);
    const caption = element("span", {}, this.label, option);
    this.box = element("label", { for: id, class: this.control }, caption, this.input);
    this.isPasted = this.control === "files";
    if (this.isPasted) this.addPicker();
  }

  addPicker() {
    this.picker = element("input", { type: "file", "aria-label": `${this.label}: choose files` });
    this.picker.multiple = this.name === "logs";
    this.input.placeholder = "Paste here, or drop or choose a file.";
    this.box = element("div", { class: "files" }, this.box, this.picker);
    this.box.addEventListener("dragover", (event) => event.preventDefault());
    this.box.addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.picker.files = event.dataTransfer.files;
      this.picker.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }

  /** Takes an edit. Files and pasted text replace each other. */
  edited(target) {
    if (target === this.picker) this.set("");
    else if (target === this.input) {
      this.text = this.control === "check" ? (target.checked ? "1" : "") : target.value;
      if (this.picker) this.picker.value = "";
    }
  }

  set(text) {
    this.text = text;
    if (text && this.picker) this.picker.value = "";
    if (this.control === "check") this.input.checked = text === "1";
    else if (this.control !== "select") this.input.value = text;
  }

  /** Shows or hides it, given the values before it. Returns what is wrong, if anything. */
  settle(values, isEdited) {
    this.box.hidden = Boolean(this.when) && values[this.when[0]] !== this.when[1];
    if (this.control !== "select") return null;
    const listed = this.lists[this.source] ?? [];
    const records = this.source === "links" ? (listed[values.accelerator] ?? []) : listed;
    const options = [...this.choices, ...records];
    this.box.hidden ||= !options.length;
    if (this.box.hidden) return null;
    if (String(options) !== this.shown) {
      this.input.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
      if (isEdited && this.shown) this.text = "";
      this.shown = String(options);
    }
    this.input.value = this.text || (this.source === "links" ? options[0][0] : "");
    return this.input.selectedIndex < 0 ? `${quoted(this.text)} is not a choice; pick one.` : null;
  }

  get value() {
    return this.control === "select" ? this.input.value : this.text;
  }

  async contents() {
    const files = [...(this.picker?.files ?? [])];
    if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_FILES_BYTES) {
      throw new Error("the page takes 100 MB of files, and the command has no such limit");
    }
    return Object.fromEntries(await Promise.all(files.map(async (f) => [f.name, await base64(f)])));
  }
}
