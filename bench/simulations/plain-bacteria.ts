/** The bacteria as one would write them with no engine: plain objects on typed arrays, and no checks. */
export class Point2 {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
}

const WAYS = [new Point2(1, 0), new Point2(-1, 0), new Point2(0, 1), new Point2(0, -1)];
const UP = WAYS[3];

export class Environment {
  readonly organisms: Organism[] = [];
  readonly food: Uint8Array;
  readonly crowd: Uint8Array;
  stepping: boolean = false;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.food = new Uint8Array(width * height).fill(8);
    this.crowd = new Uint8Array(width * height);
  }

  indexOf({ x, y }: Point2): number {
    return y * this.width + x;
  }

  isAvailable(place: Point2): boolean {
    const inside = place.x >= 0 && place.y >= 0 && place.x < this.width && place.y < this.height;
    return inside && this.crowd[this.indexOf(place)] === 0;
  }

  update(): void {
    const { organisms, crowd } = this;
    const firstBorn = organisms.length;
    this.stepping = true;
    for (let at = 0; at < firstBorn; at++) organisms[at].update();
    this.stepping = false;
    let length = 0;
    for (let at = 0; at < organisms.length; at++) {
      const organism = organisms[at];
      if (organism.dead) crowd[organism.index]--;
      else organisms[length++] = organism;
      if (at >= firstBorn) crowd[organism.index]++;
    }
    organisms.length = length;
  }
}

abstract class Organism {
  dead: boolean = false;

  constructor(
    readonly env: Environment,
    public place: Point2,
  ) {
    env.organisms.push(this);
    if (!env.stepping) env.crowd[this.index]++;
  }

  abstract update(): void;

  get index(): number {
    return this.env.indexOf(this.place);
  }

  toward(way: Point2): Point2 {
    return new Point2(this.place.x + way.x, this.place.y + way.y);
  }

  go(way: Point2): void {
    this.env.crowd[this.index]--;
    this.place = this.toward(way);
    this.env.crowd[this.index]++;
  }

  eatOrDie(): void {
    if (this.env.food[this.index] > 0) this.env.food[this.index]--;
    else this.dead = true;
  }
}

export class Eater extends Organism {
  update(): void {
    const { env } = this;
    const tempts = (way: Point2): boolean =>
      env.isAvailable(this.toward(way)) && env.food[env.indexOf(this.toward(way))] > 0;
    const way = env.food[this.index] === 0 && WAYS.find(tempts);
    if (way) this.go(way);
    else this.eatOrDie();
  }
}

export class Floater extends Organism {
  update(): void {
    if (this.env.isAvailable(this.toward(UP))) this.go(UP);
    else this.eatOrDie();
  }
}

export class Divider extends Organism {
  update(): void {
    const { env } = this;
    if (env.food[this.index] >= 3) {
      for (const way of WAYS) {
        if (!env.isAvailable(this.toward(way))) continue;
        env.food[this.index] -= 3;
        new Divider(env, this.toward(way));
        return;
      }
    }
    this.eatOrDie();
  }
}
