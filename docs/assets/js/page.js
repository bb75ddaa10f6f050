// Elements, data files and the address. Text always goes in as text, never as HTML.

export const SITE = new URL("../../", import.meta.url);

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child != null && child !== false));
  return made;
}

export function siteLink(path, label) {
  return element("a", { href: new URL(path, SITE) }, label);
}

const requests = new Map();

export function loadData(name) {
  if (!requests.has(name)) {
    const request = fetch(new URL(`assets/data/${name}.json`, SITE)).then((reply) => reply.json());
    request.catch(() => requests.delete(name));
    requests.set(name, request);
  }
  return requests.get(name);
}

export function fromAddress(key) {
  return new URLSearchParams(location.search).get(key);
}

/** Keeps values in the address, so that it can be shared. A null takes its key out. */
export function toAddress(values) {
  const address = new URL(location);
  for (const [key, value] of Object.entries(values)) {
    if (value === null) address.searchParams.delete(key);
    else address.searchParams.set(key, value);
  }
  history.replaceState(history.state, "", address);
}

/** Shows what is wrong with a control beside it; with no message, clears that. */
export function flag(control, message = "") {
  const id = `${control.id}-problem`;
  document.getElementById(id)?.remove();
  control.setAttribute("aria-invalid", Boolean(message));
  control.removeAttribute("aria-describedby");
  if (message) {
    control.setAttribute("aria-describedby", id);
    control.after(element("span", { id, class: "fb-problem", role: "alert" }, message));
  }
}

export function quoted(text) {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** What is left of a name once case, spaces and dashes are ignored. */
export function nameKey(name) {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_\-\u2010-\u2015]+/g, "");
}

/** The items whose `terms` hold the whole phrase or, if none do, each of its words. */
export function matching(items, query) {
  const holding = (words) => items.filter((item) => words.every((w) => item.terms.includes(w)));
  const byPhrase = holding([nameKey(query)]);
  return byPhrase.length ? byPhrase : holding(query.split(/\s+/).map(nameKey));
}
