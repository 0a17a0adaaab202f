// Runs Python under Node: `node tools/pyodide.js DIRECTORY [PACK...]` runs DIRECTORY/main.py, with DIRECTORY as /job.
// It loads the packs as the browser does. Without packs, it uses Pyodide's own standard library.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { createPackConfig } from "../web/python/pyodide-loader.js";

// Node would print the line that failed, and Pyodide's one line is over a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [root, ...packs] = process.argv.slice(2);
const options = packs.length ? createPackConfig(packs.map((path) => readFileSync(path))) : {};
const env = { ...options.env, PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const python = await loadPyodide({ ...options, env });
python.mountNodeFS("/job", root);
python.runPython(readFileSync(`${root}/main.py`, "utf-8"), { filename: "main.py" });
