import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ink, Raster } from "../../engine/drawing.ts";
import { useWidth } from "../ui/hooks.ts";
import { Painter } from "./painter.ts";
import type { Skin } from "./skin.ts";
import "./raster.css";

interface RasterProps {
  readonly raster: Raster;
  readonly skin: Skin;
}

/** A raster, as wide as its parent. */
export function RasterCanvas({ raster, skin }: RasterProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const width = useWidth(canvas);
  useLayoutEffect((): void => {
    if (canvas.current === null || width === 0) return;
    painter.current ??= new Painter(canvas.current, skin);
    painter.current.draw(raster, width * devicePixelRatio);
  }, [raster, width]);
  const aspectRatio = `${raster.width} / ${raster.height}`;
  return <canvas ref={canvas} class="raster" style={{ aspectRatio }} />;
}

interface SwatchProps {
  readonly palette: readonly Ink[];
  readonly inks: readonly number[];
  readonly skin: Skin;
}

/** A few inks in a row, as the board shows them. */
export function Swatch({ palette, inks, skin }: SwatchProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const looks = JSON.stringify(inks.map((ink: number): Ink => palette[ink]));
  useLayoutEffect((): void => {
    const raster = { width: inks.length, height: 1, cells: Uint8Array.from(inks), palette };
    if (canvas.current) new Painter(canvas.current, skin).draw(raster, 60 * inks.length);
  }, [looks]);
  return <canvas ref={canvas} class="swatch" style={{ "--cells": inks.length }} />;
}
