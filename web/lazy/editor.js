// A CodeMirror editor. It is in a shadow root, where the Content-Security-Policy allows its styles. Tab moves the focus out.
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  defaultHighlightStyle,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { EditorView, minimalSetup } from "codemirror";

const THEME = EditorView.theme({
  "&": { height: "100%" },
  ".cm-scroller": { fontFamily: "inherit", overscrollBehavior: "contain" },
  ".cm-activeLine": { backgroundColor: "#ffcf3f30" },
  ".cm-activeLineGutter": { backgroundColor: "#ffcf3f", color: "#23203a" },
  ".cm-lintRange-error": { backgroundColor: "#ff5a5a24" },
});
/** The default colours, darkened for contrast. */
const HIGHLIGHT_STYLE = HighlightStyle.define(
  defaultHighlightStyle.specs.map((spec) => ({
    ...spec,
    color: `color-mix(in srgb, ${spec.color ?? "#000"} 75%, #000)`,
  })),
);

/** By default Chromium replaces a selection using inline styles, which the Content-Security-Policy blocks. */
const REPLACE_SELECTION_HANDLER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, editor) {
    if (inputType !== "insertText" || !data || editor.state.selection.main.empty) return false;
    editor.dispatch(editor.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** @type {EditorView | undefined} */
let view;

/** @param {Effect} effect @param {SendInput} sendInput */
function openEditor(
  { container_id, text, script, change_action, run_action, overflow_action, max_length, label },
  sendInput,
) {
  const element = document.getElementById(container_id);
  if (!element) return;
  const sendRun = () => {
    sendInput({ action: run_action, value: "" });
    return true;
  };
  view?.destroy();
  view = new EditorView({
    doc: text,
    parent: element.shadowRoot ?? element.attachShadow({ mode: "open" }),
    extensions: [
      [keymap.of([{ key: "Mod-Enter", run: sendRun }]), REPLACE_SELECTION_HANDLER],
      [minimalSetup, lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), EditorView.lineWrapping, THEME],
      [python(), indentUnit.of("    "), indentOnInput(), bracketMatching(), syntaxHighlighting(HIGHLIGHT_STYLE)],
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorState.transactionFilter.of((transaction) => {
        if (transaction.newDoc.length <= Math.max(max_length, transaction.startState.doc.length)) return transaction;
        sendInput({ action: overflow_action, value: "" });
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) sendInput({ action: change_action, value: `${script}\n${state.doc}` });
      }),
    ],
  });
}

/** Underlines `line` and scrolls to it. Line 0 clears the underline. @param {Effect} effect */
function markErrorLine({ line, message, focus }) {
  if (!view) return;
  const { state } = view;
  if (!line || line > state.doc.lines) return view.dispatch(setDiagnostics(state, []));
  const { from, to, text } = state.doc.line(line);
  const start = from + text.length - text.trimStart().length;
  view.dispatch(setDiagnostics(state, [{ from: start, to, severity: "error", message }]), {
    selection: { anchor: start },
    effects: EditorView.scrollIntoView(start, { y: "center" }),
  });
  if (focus) view.focus();
}

/** @param {Effect} effect @param {SendInput} sendInput */
export function applyEditorEffect(effect, sendInput) {
  ("text" in effect ? openEditor : markErrorLine)(effect, sendInput);
}
