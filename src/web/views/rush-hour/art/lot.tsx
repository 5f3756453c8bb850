import type { ComponentChildren, JSX } from "preact";
import type { CarData } from "../../../../worlds/rush-hour/car.ts";
import { type Cell, exitRowOf, type Layout } from "../../../../worlds/rush-hour/layout.ts";
import { Trees } from "./trees.tsx";
import { Vehicle, Wall } from "./vehicle.tsx";
import "./art.css";

type Place = Omit<CarData, "name">;

/** The style that puts an `.rh-piece` on the cells of a car. */
export function styleAt({ orientation, length, row, column }: Place): Record<string, number> {
  const [across, down] = orientation === "h" ? [length, 1] : [1, length];
  return { "--row": row, "--column": column, "--across": across, "--down": down };
}

export function styleAtCell([row, column]: Cell): Record<string, number> {
  return styleAt({ orientation: "h", length: 1, row, column });
}

interface LotProps {
  readonly layout: Layout;
  /** Lifts the gate, and has the target drive out. */
  readonly isOpen?: boolean;
  readonly children: ComponentChildren;
}

/** The car park with its kerb, exit and walls. Its children stand on the asphalt. */
export function Lot({ layout: { size, walls }, isOpen, children }: LotProps): JSX.Element {
  const wall = (cell: Cell): JSX.Element => (
    <span key={cell.join()} class="rh-piece" style={styleAtCell(cell)}>
      <Wall />
    </span>
  );
  return (
    <div
      class="rh-lot"
      data-open={isOpen || undefined}
      style={{ "--size": size, "--exit": exitRowOf(size) }}
    >
      <Trees />
      <div class="rh-kerb">
        <div class="rh-road">
          <svg viewBox="0 0 250 100" aria-hidden="true">
            <path d="m62 32 18 18-18 18m34-36 18 18-18 18m34-36 18 18-18 18" />
          </svg>
        </div>
        <div class="rh-asphalt">
          <Bays size={size} />
          {walls.map(wall)}
          {children}
        </div>
        <span class="rh-gate" />
      </div>
    </div>
  );
}

function Bays({ size }: { readonly size: number }): JSX.Element {
  let bays = "";
  for (let cell = 0; cell < size * size; cell++) {
    bays += `M${(cell % size) * 100 + 15} ${Math.floor(cell / size) * 100 + 15}h70v70h-70z`;
  }
  const middle = exitRowOf(size) * 100 + 50;
  return (
    <svg class="rh-bays" viewBox={`0 0 ${size * 100} ${size * 100}`} aria-hidden="true">
      <path class="rh-bay" d={bays} />
      <text x={size * 100 - 50} y={middle} dy="0.35em">
        EXIT
      </text>
    </svg>
  );
}

/** Cars to look at, which can't be moved. */
export function Parked({ cars }: Pick<Layout, "cars">): JSX.Element {
  const parked = (car: CarData, index: number): JSX.Element => (
    <span
      key={car.name}
      class="rh-piece rh-car"
      data-target={index === 0 || undefined}
      style={styleAt(car)}
    >
      <Vehicle car={car} isTarget={index === 0} />
    </span>
  );
  return <>{cars.map(parked)}</>;
}
