// Runs the Python package under Pyodide, away from the page's own thread.

async function start(runtime) {
  const archive = fetch(new URL("../engine/fabricbook.zip", import.meta.url));
  postMessage({ progress: "Loading Python (1 of 2)…" });
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: runtime });
  postMessage({ progress: "Loading the catalog (2 of 2)…" });
  python.unpackArchive(await (await archive).arrayBuffer(), "zip", { extractDir: "/engine" });
  python.runPython("import sys; sys.path.append('/engine')");
  return python.pyimport("fabricbook.browser.answering").answer_json;
}

let engine;

onmessage = async ({ data: { id, runtime, request } }) => {
  let answer;
  try {
    answer = await (engine ??= start(runtime));
  } catch (error) {
    return postMessage({ failure: String(error) });
  }
  try {
    postMessage({ id, answer: JSON.parse(answer(JSON.stringify(request))) });
  } catch (error) {
    const cause = String(error).trim().split("\n").at(-1);
    postMessage({ id, answer: { error: `Fabricbook failed on this input: ${cause}` } });
  }
};
