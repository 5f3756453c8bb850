import { lch } from "d3-color";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Ink } from "../../engine/drawing.ts";
import { listOf } from "../../engine/text.ts";
import { drawLineChart, type Series as Line, type Point } from "../../lab/charts/line-chart.ts";
import { toSvg } from "../../lab/charts/svg.ts";
import { useWidth } from "../ui/hooks.ts";
import { sentenceOf, wordsOf } from "../ui/words.ts";
import type { SimulationFrame } from "../worker/frames.ts";

const REDRAW_MS = 200;
const MAX_CHARTS = 8;
/** The room for a label of the upright axis, which the caption makes needless. */
const UNUSED_MARGIN = 12;

/** A chart for each metric up to the step on show. Those that count the things on the board share one, in their colours. */
export default function Charts({ names, ...props }: ChartProps): JSX.Element {
  const frame = useThrottled(props.frame);
  const charts = useMemo((): JSX.Element[] => {
    const counts = names.filter((name: string): boolean => colourOf(name, frame) !== undefined);
    const others = names.filter((name: string): boolean => !counts.includes(name));
    const groups = others.map((name: string): string[] => [name]);
    if (counts.length > 0) groups.unshift(counts);
    return groups
      .slice(0, MAX_CHARTS)
      .map((group: string[]): JSX.Element => <Chart key={group[0]} names={group} frame={frame} />);
  }, [frame]);
  return <div class="charts">{charts}</div>;
}

interface ChartProps {
  readonly names: readonly string[];
  readonly frame: SimulationFrame;
}

function Chart({ names, frame }: ChartProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const width = useWidth(box);
  const title = names.length > 1 ? "By kind" : sentenceOf(wordsOf(names[0]));
  const drawing = drawLineChart({
    x: { label: "step", whole: true, include: [0, Math.max(frame.length, 10)] },
    y: { label: "", include: [0] },
    series: names.map((name: string): Line => lineOf(name, frame)),
    width: (width || 280) + UNUSED_MARGIN,
    height: 128,
  });
  const svg = toSvg(drawing, `${listOf(names)} over ${frame.step} steps`);
  return (
    <figure ref={box}>
      <figcaption>{title}</figcaption>
      {/* toSvg has escaped every word. */}
      <div
        style={{ marginLeft: `-${UNUSED_MARGIN}px` }}
        dangerouslySetInnerHTML={{ __html: svg }}
      />
    </figure>
  );
}

function lineOf(name: string, frame: SimulationFrame): Line {
  const { steps, values } = frame.series;
  const points = steps
    .map((x: number, index: number): Point => ({ x, y: values[name]?.[index] }))
    .filter(({ x }: Point): boolean => x < frame.step);
  points.push({ x: frame.step, y: frame.metrics[name] });
  const colour = colourOf(name, frame);
  return { name, points, colour: colour ? legible(colour) : "currentColor" };
}

/** Neither so pale nor so dark that a line in it, such as that of white sheep, is lost in either theme. */
function legible(colour: string): string {
  const { l, c, h } = lch(colour);
  return lch(Math.max(42, Math.min(62, l)), c, h).formatHex();
}

function colourOf(metric: string, { raster }: SimulationFrame): string | undefined {
  return raster.palette.find((ink: Ink): boolean => ink.label === metric)?.colour;
}

/** The value, changing no more often than a chart needs to. */
function useThrottled<T>(value: T): T {
  const [shown, setShown] = useState(value);
  const lastAt = useRef(0);
  useEffect((): (() => void) => {
    const show = (): void => {
      lastAt.current = performance.now();
      setShown(value);
    };
    const timer = setTimeout(show, lastAt.current + REDRAW_MS - performance.now());
    return (): void => clearTimeout(timer);
  }, [value]);
  return shown;
}
