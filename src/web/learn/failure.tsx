/** A failing case: its pictures, what the code did, and the way to step through it. */
import type { JSX } from "preact";
import { type Exhibit, exhibitsOf, type ShownFact } from "../../classroom/exhibits.ts";
import type { Failure } from "../../classroom/report.ts";
import { remarkLines } from "../../classroom/report-text.ts";
import { linesOf } from "../../engine/text.ts";
import { Button } from "../ui/button.tsx";
import { sentenceOf } from "../ui/words.ts";

/** A wider picture is shown as text, and not cell by cell. */
const MAX_CELLS_ACROSS = 8;

interface FailureProps {
  readonly failure: Failure;
  onStep(): unknown;
}

export function FailureCard({ failure, onStep }: FailureProps): JSX.Element {
  const { step, problems, calls, prints } = failure;
  const exhibits = exhibitsOf(failure);
  const expected = exhibits.find(({ title }: Exhibit): boolean => title === "expected");
  return (
    <div class="failure-card">
      <Lines
        title={step === 0 ? "What went wrong" : `At step ${step}`}
        lines={remarkLines(problems)}
      />
      <div class="exhibits">
        {exhibits.map(
          (each: Exhibit): JSX.Element => (
            <Picture
              key={each.title}
              exhibit={each}
              against={each.title === "yours" ? expected : undefined}
            />
          ),
        )}
      </div>
      <Lines title="Your calls" lines={calls} isCode />
      <Lines title="Your prints" lines={prints === "" ? [] : linesOf(prints.trimEnd())} isCode />
      <Button small icon="step" onClick={onStep}>
        Step through it
      </Button>
    </div>
  );
}

interface LinesProps {
  readonly title?: string;
  readonly lines: readonly string[];
  readonly isCode?: boolean;
}

export function Lines({ title, lines, isCode }: LinesProps): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div class="lines">
      {title && <h3>{title}</h3>}
      {isCode ? <pre>{lines.join("\n")}</pre> : <p>{lines.map(sentenceOf).join("\n")}</p>}
    </div>
  );
}

/** What differs from `against` is marked. */
function Picture({
  exhibit,
  against = exhibit,
}: {
  readonly exhibit: Exhibit;
  readonly against?: Exhibit;
}): JSX.Element {
  const { title, rows, facts } = exhibit;
  const fact = ({ name, value }: ShownFact, at: number): JSX.Element => {
    const [text, wanted] = [value, against.facts[at].value].map(
      (each: ShownFact["value"]): string => [each].flat().join("\n"),
    );
    const Value = text === wanted ? "b" : "mark";
    return (
      <p key={name} class={typeof value === "string" ? "" : "table-fact"}>
        {name} <Value>{text}</Value>
      </p>
    );
  };
  return (
    <figure>
      <figcaption>{sentenceOf(title)}</figcaption>
      <Cells rows={rows} against={against.rows} />
      {facts.map(fact)}
    </figure>
  );
}

function Cells({
  rows,
  against,
}: {
  readonly rows: readonly string[];
  readonly against: readonly string[];
}): JSX.Element {
  const across = Math.max(...rows.map((row: string): number => row.length));
  if (across > MAX_CELLS_ACROSS) {
    // A grid is spaced out so that its cells are square. A much wider picture is a drawing in text.
    const style = { "--across": across, "--pitch": across <= 2 * rows.length ? 1 : 0.62 };
    return (
      <pre class="text-cells" style={style}>
        {rows.join("\n")}
      </pre>
    );
  }
  const cellsOf = (row: string, y: number): JSX.Element[] =>
    Array.from(row.padEnd(across), (symbol: string, x: number): JSX.Element => {
      const Cell = symbol === (against[y]?.[x] ?? " ") ? "span" : "mark";
      return <Cell key={`${x},${y}`}>{symbol}</Cell>;
    });
  return (
    <div
      class="cells"
      style={{ "--across": across }}
      role="img"
      aria-label={`Rows: "${rows.join('", "')}"`}
    >
      {rows.flatMap(cellsOf)}
    </div>
  );
}
