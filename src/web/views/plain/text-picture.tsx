import type { JSX } from "preact";
import type { Line, Span } from "../../../engine/drawing.ts";
import "./plain.css";

/** A terminal's picture, as large as fits. It is dark in both themes, like the terminals its colours were chosen for. */
export function TextPicture({ lines }: { readonly lines: readonly Line[] }): JSX.Element {
  const rows = lines.map((line: Line): Span[] =>
    line.map((span: Span | string): Span => (typeof span === "string" ? { text: span } : span)),
  );
  const widthOf = (row: Span[]): number =>
    row.reduce((sum: number, span: Span): number => sum + span.text.length, 0);
  const size = { "--columns": Math.max(1, ...rows.map(widthOf)), "--rows": rows.length || 1 };
  return (
    <div class="text-picture" style={size}>
      <pre>{rows.map((row: Span[]): unknown => [row.map(spanOf), "\n"])}</pre>
    </div>
  );
}

function spanOf({ text, colour, background, bold, dim }: Span): JSX.Element {
  const style = {
    color: colour,
    backgroundColor: background,
    fontWeight: bold ? 700 : undefined,
    opacity: dim ? 0.7 : undefined,
  };
  return <span style={style}>{text}</span>;
}
