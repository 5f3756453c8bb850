/** The code editor. It is large, so the page loads it only when an assignment is opened. */
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript, typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type Line, type Range, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Desk, Problem } from "./desk.ts";
import "./editor.css";

export interface EditorProps {
  readonly desk: Desk;
  /** A new object puts the cursor on its line. */
  readonly jump: { readonly line: number } | null;
  /** The id of the words that say how to use it. */
  readonly help: string;
  /** Esc was pressed, so the focus should go elsewhere. */
  onLeave(): void;
}

export default function Editor(props: EditorProps): JSX.Element {
  const { desk, jump } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null as never);
  /** The desk's code as the editor last had it. The editor's own copy has other line endings. */
  const known = useRef(desk.code);

  useLayoutEffect((): (() => void) => {
    const listen = EditorView.updateListener.of(({ docChanged, state, view }: ViewUpdate): void => {
      if (!docChanged || known.current !== desk.code || view.state.readOnly) return;
      known.current = state.doc.toString();
      desk.edit(known.current);
    });
    const extensions = [listen, extensionsFor(props)];
    editor.current = new EditorView({
      doc: desk.code,
      extensions,
      parent: parent.current as Element,
    });
    return (): void => editor.current.destroy();
  }, []);

  useLayoutEffect((): void => {
    if (known.current === desk.code) return;
    const view = editor.current;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: desk.code } });
    known.current = desk.code;
  });

  useLayoutEffect((): void => {
    const view = editor.current;
    const found = desk.problems.flatMap((each: Problem): Diagnostic[] =>
      diagnosticsOf(each, view.state.doc),
    );
    view.dispatch(setDiagnostics(view.state, found));
    // Only the editor scrolls: on a phone the student may be looking at the marks below it.
    if (found[0]?.severity === "error")
      view.scrollDOM.scrollTop =
        view.lineBlockAt(found[0].from).top - view.scrollDOM.clientHeight / 3;
  }, [desk.problems]);

  useLayoutEffect((): void => {
    if (jump === null) return;
    const view = editor.current;
    view.focus();
    view.dispatch({
      selection: { anchor: startOf(lineAt(view.state.doc, jump.line)) },
      scrollIntoView: true,
    });
  }, [jump]);

  return <div ref={parent} class="editor" />;
}

function extensionsFor({ desk, help, onLeave }: EditorProps): Extension {
  const handled =
    (action: () => unknown): (() => boolean) =>
    (): boolean => {
      action();
      return true;
    };
  return [
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    history(),
    javascript({ typescript: true }),
    typescriptLanguage.data.of({ autocomplete: completeMethods(desk.outline.methods) }),
    syntaxHighlighting(classHighlighter),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    EditorView.lineWrapping,
    EditorView.decorations.compute(["doc"], hangingIndents),
    EditorState.readOnly.of(desk.isOnDisk),
    EditorView.contentAttributes.of({
      "aria-label": desk.outline.file,
      "aria-describedby": help,
      tabindex: "0",
    }),
    keymap.of([
      { key: "Escape", run: handled(onLeave) },
      { key: "Mod-Enter", run: handled((): unknown => desk.run()) },
      { key: "Mod-s", run: handled((): unknown => desk.run()) },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
  ];
}

/** A line that wraps goes on under its own start, so that the code keeps its shape in a narrow window. */
function hangingIndents({ doc }: EditorState): DecorationSet {
  const indentOf = (_: unknown, at: number): Range<Decoration> => {
    const { from, text } = doc.line(at + 1);
    const style = `--hang: ${text.search(/[^ ]|$/) + 2}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  };
  return Decoration.set(Array.from({ length: doc.lines }, indentOf));
}

/** Offers the inherited methods after `this.`. */
function completeMethods(
  methods: readonly string[],
): (context: CompletionContext) => CompletionResult | null {
  const options = methods.map((label: string): { label: string } => ({ label }));
  return (context: CompletionContext): CompletionResult | null => {
    const typed = context.matchBefore(/\bthis\.\w*/);
    return typed && { from: typed.from + "this.".length, options, validFor: /^\w*$/ };
  };
}

function diagnosticsOf({ line: number, text, severity }: Problem, doc: Text): Diagnostic[] {
  if (number === null) return [];
  const line = lineAt(doc, number);
  return [{ from: startOf(line), to: line.to, severity, message: text }];
}

/** The code may have been cut short since the line was named. */
function lineAt(doc: Text, number: number): Line {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

function startOf({ to, text }: Line): number {
  return to - text.trimStart().length;
}
