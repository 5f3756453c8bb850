/** What worlds draw with. All of it is plain data, which each front end shows in its own way. */

/** How one kind of thing looks, in text and in pictures. */
export interface Ink {
  /** One character. */
  readonly symbol: string;
  /** A CSS colour: `#d33` or `#dd3333`, or a name such as `tomato`. */
  readonly colour: string;
  /** Its name in a legend. */
  readonly label: string;
  /** The symbol under `--fancy`. */
  readonly fancy?: string;
}

/** A simulation's picture: for each cell, row by row, the index of its ink in the palette. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  readonly palette: readonly Ink[];
}

/** A piece of a line in the terminal. Colours are dropped in a pipe, so the text must be enough. */
export interface Span {
  readonly text: string;
  readonly colour?: string;
  readonly background?: string;
  readonly bold?: boolean;
  readonly dim?: boolean;
}

export type Line = readonly (Span | string)[];

export interface DisplayOptions {
  /** Use characters beyond ASCII. */
  readonly fancy?: boolean;
  /** Show what is hidden, for debugging. */
  readonly reveal?: boolean;
  /** The characters that the screen has for the board. A game that is larger may show the part that matters. */
  readonly fit?: { readonly columns: number; readonly rows: number };
}

// Node has TextDecoder as browsers do. Decoding a whole row is far faster than joining its symbols.
const utf16 = new TextDecoder("utf-16le");

/** The raster as rows of symbols. */
export function rowsOf({ width, height, cells, palette }: Raster): string[] {
  const symbols = palette.map((ink: Ink): string => ink.symbol);
  const codes = Uint16Array.from(symbols, (symbol: string): number => symbol.charCodeAt(0));
  const narrow = symbols.every((symbol: string): boolean => symbol.length === 1);
  const buffer = new Uint16Array(width);
  const rows: string[] = [];
  for (let start = 0; start < width * height; start += width) {
    if (narrow) {
      for (let x = 0; x < width; x++) buffer[x] = codes[cells[start + x]];
      rows.push(utf16.decode(buffer));
    } else {
      const row = cells.subarray(start, start + width);
      rows.push(Array.from(row, (ink: number): string => symbols[ink]).join(""));
    }
  }
  return rows;
}

/** The raster as coloured lines, with a span for each stretch of one ink. */
export function linesOfRaster({ width, height, cells, palette }: Raster, fancy: boolean): Line[] {
  return Array.from({ length: height }, (_: unknown, y: number): Line => {
    const row = cells.subarray(y * width, (y + 1) * width);
    const spans: Span[] = [];
    for (let from = 0, to = 1; from < width; to++) {
      if (to < width && row[to] === row[from]) continue;
      const ink = palette[row[from]];
      const symbol = (fancy && ink.fancy) || ink.symbol;
      spans.push({ text: symbol.repeat(to - from), colour: ink.colour });
      from = to;
    }
    return spans;
  });
}
