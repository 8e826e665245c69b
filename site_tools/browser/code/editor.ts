/** CodeMirror. It is a script of its own, fetched when an exercise comes into view. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export type Editor = ReturnType<typeof createEditor>;
export type CreateEditor = typeof createEditor;

/** Indentation has meaning in Python, so the rest of a wrapped line must not start further left. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { text, from } = doc.line(number);
    const style = `--hang:${Math.min(text.search(/[^ ]|$/), 16) + 2}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});

function createEditor(parent: Element, code: string, onEdit: (code: string) => void) {
  const faultyLine = new Compartment();
  const extensions: Extension = [
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    EditorView.lineWrapping,
    hangingIndent,
    history(),
    bracketMatching(),
    indentOnInput(),
    indentUnit.of("    "),
    // Ctrl+Enter is left for the exercise, which runs the code.
    keymap.of([
      { key: "Mod-Enter", run: () => true },
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    // Code that is copied from a web page or a document is often indented with no-break spaces.
    EditorView.clipboardInputFilter.of((text) => text.replace(/\p{Zs}/gu, " ")),
    faultyLine.of([]),
    EditorState.transactionExtender.of(({ docChanged }) =>
      docChanged ? { effects: faultyLine.reconfigure([]) } : null,
    ),
    EditorView.contentAttributes.of({ "aria-label": "Your Python code", tabindex: "0" }),
    EditorView.updateListener.of((update) => update.docChanged && onEdit(`${update.state.doc}`)),
  ];
  const view = new EditorView({ parent, doc: code, extensions });

  return {
    /** Show other code. Undo cannot go back, as the code before may be someone else's. */
    load: (doc: string) => view.setState(EditorState.create({ doc, extensions })),
    destroy: () => view.destroy(),
    focus: (anchor: number) => {
      view.dispatch({ selection: { anchor } });
      view.focus();
    },
    pointAt(line: number | null) {
      const { doc } = view.state;
      const marks =
        line && line <= doc.lines
          ? [Decoration.line({ class: "faulty" }).range(doc.line(line).from)]
          : [];
      view.dispatch({
        effects: faultyLine.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
      });
    },
  };
}

Object.assign(document.currentScript as HTMLScriptElement, { piece: createEditor });
