/**
 * One shared import keeps effects in order. Two imports of one module may resolve in either order.
 * @type {Promise<typeof import("../lazy/editor.js")>}
 */
let editorModule;

/** Loads the code editor on first use, and passes `effect` to it. @param {Effect} effect @param {SendInput} sendInput */
export default function controlEditor(effect, sendInput) {
  editorModule ??= import("../lazy/editor.js");
  editorModule.then(
    ({ applyEditorEffect }) => applyEditorEffect(effect, sendInput),
    () => effect.load_error_action && sendInput({ action: effect.load_error_action, value: "" }),
  );
}
