// The page's side of the worker. Every form on a page shares one engine.

import { SITE, loadData } from "./page.js";

const PATIENCE_MS = 120_000;
const waiting = new Map();
let [worker, lastId, isAllowed] = [null, 0, false];

/** The host that Python would come from, if that is not this site and the reader has not agreed. */
export async function hostToAllow() {
  const { elsewhere } = await loadData("engine");
  return elsewhere && !isAllowed ? new URL(elsewhere).host : null;
}

export function allow() {
  isAllowed = true;
}

function fail(cause) {
  worker?.terminate();
  worker = null;
  for (const { reject } of waiting.values()) reject(new Error(cause));
}

function start() {
  const started = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
  started.onerror = () => fail("its worker did not start");
  started.onmessage = ({ data }) => {
    if (data.failure) fail(data.failure);
    else if (data.progress) for (const each of waiting.values()) each.onProgress(data.progress);
    else waiting.get(data.id)?.resolve(data.answer);
  };
  return started;
}

export async function ask(request, onProgress) {
  const { elsewhere } = await loadData("engine");
  const runtime = elsewhere ?? new URL("assets/engine/pyodide/", SITE).href;
  const id = ++lastId;
  // Pyodide never settles if its WebAssembly does not arrive.
  const timer = setTimeout(fail, PATIENCE_MS, "it took more than two minutes");
  try {
    return await new Promise((resolve, reject) => {
      waiting.set(id, { resolve, reject, onProgress });
      (worker ??= start()).postMessage({ id, runtime, request });
    });
  } finally {
    clearTimeout(timer);
    waiting.delete(id);
  }
}
