/** Schelling, and wolves and sheep, as one would write them with no engine: plain objects in arrays. */
import { Random } from "gridlings";
import { time } from "../measure.ts";
import { around, graze, mean, type Sample, SIDE, sampleOf, type Work } from "./work.ts";

interface Person {
  readonly group: number;
  cell: number;
}

export async function schelling(seed: number): Promise<Sample> {
  const random = new Random(seed);
  const homes: (Person | null)[] = new Array(SIDE * SIDE).fill(null);
  const people: Person[] = [];
  const settle = (person: Person): void => {
    do person.cell = random.int(homes.length);
    while (homes[person.cell] !== null);
    homes[person.cell] = person;
  };
  const kin = ({ cell, group }: Person): number => {
    let count = 0;
    for (const near of around(cell, 2)) if (homes[near]?.group === group) count++;
    return count;
  };
  const timed = await time((): void => {
    for (let count = 0; count < 8000; count++) people.push({ group: count % 2, cell: 0 });
    people.forEach(settle);
    for (let step = 0; step < 20; step++) {
      for (const person of random.shuffle(people)) {
        if (kin(person) >= 8) continue;
        const left = person.cell;
        settle(person);
        homes[left] = null;
      }
    }
  });
  return sampleOf(timed, { updates: 20 * people.length, result: mean(people.map(kin)) });
}

interface Animal {
  cell: number;
  energy: number;
}

interface Herd {
  animals: Animal[];
  readonly byCell: Animal[][];
}

export async function wolves(seed: number): Promise<Sample> {
  const random = new Random(seed);
  const place = (herd: Herd, animal: Animal): void => void herd.byCell[animal.cell].push(animal);
  const lift = ({ byCell }: Herd, animal: Animal): void =>
    void byCell[animal.cell].splice(byCell[animal.cell].indexOf(animal), 1);
  const bear = (herd: Herd, animal: Animal): void => {
    herd.animals.push(animal);
    place(herd, animal);
  };
  const makeHerd = (count: number, food: number): Herd => {
    const herd = { animals: [], byCell: Array.from({ length: SIDE * SIDE }, (): Animal[] => []) };
    for (let made = 0; made < count; made++)
      bear(herd, { cell: random.int(SIDE * SIDE), energy: random.between(1, 2 * food) });
    return herd;
  };
  const turn = (herd: Herd, fertility: number, eat: (cell: number) => number): void => {
    for (const animal of random.shuffle(herd.animals.slice())) {
      lift(herd, animal);
      animal.cell = random.pick(around(animal.cell, 1));
      animal.energy += eat(animal.cell) - 1;
      if (animal.energy < 0) continue;
      place(herd, animal);
      if (!random.chance(fertility)) continue;
      animal.energy /= 2;
      bear(herd, { ...animal });
    }
  };
  const timed = await time((): Work => {
    const growing = Array.from({ length: SIDE * SIDE }, (): number =>
      random.chance(0.5) ? random.between(1, 10) : 0,
    );
    const [flock, pack] = [makeHerd(1000, 5), makeHerd(500, 13)];
    const eatGrass = (cell: number): number => {
      if (growing[cell] > 0) return 0;
      growing[cell] = 10;
      return 5;
    };
    const eatSheep = (cell: number): number => {
      const prey = flock.byCell[cell].pop();
      if (prey) prey.energy = -1;
      return prey ? 13 : 0;
    };
    const step = (): void => {
      turn(flock, 0.4, eatGrass);
      turn(pack, 0.2, eatSheep);
      for (const herd of [flock, pack])
        herd.animals = herd.animals.filter(({ energy }: Animal): boolean => energy >= 0);
      for (let cell = 0; cell < growing.length; cell++) if (growing[cell] > 0) growing[cell]--;
    };
    return graze(
      step,
      (): number => flock.animals.length,
      (): number => pack.animals.length,
    );
  });
  return sampleOf(timed, timed.result);
}
