// WebKit before Safari 26 can crash in CPython's wasm-gc call trampoline (WebKit bug 293113), and Pyodide does not check.

/** An iPad identifies itself as a Mac, so this also matches macOS. A browser with no Safari version counts as affected. */
function isAffectedWebKit() {
  const { userAgent } = navigator;
  const safariVersion = Number(userAgent.match(/Version\/(\d+)/)?.[1] ?? 0);
  return userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/") && safariVersion < 26;
}

/** On affected browsers, makes the trampoline module fail to compile, so that CPython uses its JavaScript trampoline. */
export function disableWasmGcTrampolineIfAffected() {
  if (!isAffectedWebKit()) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError("the wasm-gc trampoline is disabled in this version of WebKit");
      }
      return module;
    },
  });
}
