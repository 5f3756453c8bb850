/** The grader's report, as the page shows it. */
import type { JSX } from "preact";
import type { Mark, RuleResult } from "../../classroom/report.ts";
import { isFull, remarkLines } from "../../classroom/report-text.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Working } from "../ui/notice.tsx";
import { sentenceOf } from "../ui/words.ts";
import type { DeskProps } from "./desk.ts";
import { FailureCard, Lines } from "./failure.tsx";
import "./marks.css";

/** The editor lists them all. */
const MAX_REMARKS = 3;

export function Marks({ desk }: DeskProps): JSX.Element {
  if (desk.busy === "check")
    return <Working text="Checking your code…" onStop={(): void => desk.stop()} />;
  if (desk.marked === null)
    return (
      <div class="learn-empty">
        <p>Check tries your code on many cases, and shows the smallest one that goes wrong.</p>
        <Button icon="check" onClick={(): unknown => desk.check()}>
          Check it now
        </Button>
      </div>
    );
  const { report, code } = desk.marked;
  const { score, maxScore, marks, review } = report;
  const first = marks.find((mark: Mark): boolean => mark.rules.length > 0 && !isFull(mark));
  return (
    <div class="marks">
      <div class="score">
        <h2>
          <b>{score}</b> of {maxScore}
        </h2>
        <progress value={score} max={maxScore} aria-label="Score" />
        <p class="muted">
          {code !== desk.code
            ? "Your code has changed since it was checked."
            : score === maxScore && "Full marks."}
          {desk.outline.hiddenPoints > 0 &&
            ` Your teacher has hidden cases for ${desk.outline.hiddenPoints} more points.`}
        </p>
      </div>
      {marks.map(
        (mark: Mark): JSX.Element => (
          <MarkRow key={mark} desk={desk} mark={mark} isOpen={mark === first} />
        ),
      )}
      {review.length > 0 && (
        <div class="mark review">
          <Lines
            title="Listed for your teacher, at no cost in points"
            lines={remarkLines(review)}
          />
        </div>
      )}
    </div>
  );
}

interface MarkProps extends DeskProps {
  readonly mark: Mark;
  readonly isOpen: boolean;
}

function MarkRow({ desk, mark, isOpen }: MarkProps): JSX.Element {
  const { name, score, maxScore, remarks, rules } = mark;
  const heading = (
    <>
      <Tick passed={isFull(mark)} />
      <span>{name}</span>
      <span class="mark-score">
        <b>{score}</b>/{maxScore}
      </span>
    </>
  );
  if (rules.length === 0) {
    const untried = isFull(mark) ? [] : ["Not tried: mend the above first."];
    return (
      <div class="mark">
        <div class="mark-head">{heading}</div>
        <Lines lines={remarks.length > 0 ? remarkLines(remarks, MAX_REMARKS) : untried} />
      </div>
    );
  }
  const told = rules.find((rule: RuleResult): boolean => rule.failure !== null);
  return (
    <details class="mark" open={isOpen}>
      <summary class="mark-head">
        {heading}
        <Icon name="down" />
      </summary>
      <ul class="rules">
        {rules.map(
          (result: RuleResult): JSX.Element => (
            <li key={result}>
              <Tick passed={result.share === 1} />
              <p>
                {sentenceOf(result.rule)} <span class="muted">({result.summary})</span>
              </p>
              {result === told && result.failure && (
                <FailureCard
                  failure={result.failure}
                  onStep={(): unknown => desk.stepThrough(result)}
                />
              )}
            </li>
          ),
        )}
      </ul>
    </details>
  );
}

function Tick({ passed }: { readonly passed: boolean }): JSX.Element {
  return (
    <span
      class={passed ? "tick" : "tick tick-failed"}
      role="img"
      aria-label={passed ? "Passed" : "Failed"}
    >
      <Icon name={passed ? "check" : "close"} />
    </span>
  );
}
