// Chosen accelerators or systems, one column each.

import { element, fromAddress, loadData, quoted, siteLink, toAddress } from "./page.js";

const textOrLink = (piece) => (typeof piece === "string" ? piece : siteLink(...piece));

export async function mount(container) {
  const { kind } = container.dataset;
  const records = new Map(Object.entries((await loadData("facts"))[kind] ?? {}));
  const asked = fromAddress(kind)?.split(",").filter(Boolean) ?? [];
  const chosen = new Set(asked.filter((id) => records.has(id)));
  const options = [...records].map(([id, { name }]) => new Option(name, id));
  const add = element("select", {}, new Option("Choose…", ""), ...options);
  const button = element("button", { type: "button", class: "fb-share" }, "Add");
  const output = element("div", { class: "fb-scroll", tabindex: 0 });

  function heading(id) {
    const { name } = records.get(id);
    const attributes = { type: "button", class: "fb-share", "aria-label": `Remove ${name}` };
    const remove = element("button", attributes, "Remove");
    remove.addEventListener("click", () => (chosen.delete(id), show(), add.focus()));
    return element("th", { scope: "col" }, siteLink(`${kind}/${id}/`, name), " ", remove);
  }

  function show() {
    const facts = [...chosen].map((id) => records.get(id).facts);
    const cell = (label) => (pairs) => {
      const pieces = pairs.flatMap(([name, fact]) => (name === label ? ["; ", ...fact] : []));
      return element("td", {}, ...(pieces.length ? pieces.slice(1).map(textOrLink) : ["–"]));
    };
    const rows = [...new Set(facts.flat().map(([label]) => label))].map((label) =>
      element("tr", {}, element("th", { scope: "row" }, label), ...facts.map(cell(label))),
    );
    const head = element("tr", {}, element("th", {}, "Figure"), ...[...chosen].map(heading));
    const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
    output.replaceChildren(chosen.size ? table : "None is chosen yet.");
    toAddress({ [kind]: [...chosen].join(",") || null });
  }

  button.addEventListener("click", () => add.value && (chosen.add(add.value), show()));
  const label = element("label", { class: "find" }, `Add to the ${kind}`, add);
  const unknown = asked.filter((id) => !records.has(id));
  container.replaceChildren(
    element("div", { class: "fb-controls" }, label, button),
    ...unknown.map((id) => element("p", { class: "fb-problem" }, `${quoted(id)} is not a record.`)),
    output,
  );
  show();
}
