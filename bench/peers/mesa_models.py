"""The three jobs on Mesa 3: mesa_models.py JOB RUNS SIDE. Its bacteria are all three species. Prints what simulate.entry.ts prints."""

import json
import sys
import time

from mesa import Agent, Model
from mesa.discrete_space import CellAgent, OrthogonalMooreGrid
from mesa.space import MultiGrid

WAYS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


class Organism(Agent):
    def __init__(self, model: "Dish", place: tuple[int, int]) -> None:
        super().__init__(model)
        model.newborn.append((self, place))

    def free(self, way: tuple[int, int]) -> tuple[int, int] | None:
        grid = self.model.grid
        place = (self.pos[0] + way[0], self.pos[1] + way[1])
        return place if not grid.out_of_bounds(place) and grid.is_cell_empty(place) else None

    def food(self, place: tuple[int, int]) -> int:
        return self.model.food[place[0]][place[1]]

    def eat_or_die(self, amount: int = 1) -> None:
        if self.food(self.pos) > 0:
            self.model.food[self.pos[0]][self.pos[1]] -= amount
        else:
            self.model.dead.append(self)


class Eater(Organism):
    def step(self) -> None:
        if self.food(self.pos) == 0:
            for way in WAYS:
                if (place := self.free(way)) and self.food(place) > 0:
                    return self.model.grid.move_agent(self, place)
        self.eat_or_die()


class Floater(Organism):
    def step(self) -> None:
        if place := self.free((0, -1)):
            return self.model.grid.move_agent(self, place)
        self.eat_or_die()


class Divider(Organism):
    def step(self) -> None:
        if self.food(self.pos) >= 3:
            for way in WAYS:
                if place := self.free(way):
                    Divider(self.model, place)
                    return self.eat_or_die(3)
        self.eat_or_die()


class Dish(Model):
    # MultiGrid, because the newer cell spaces build an object and its links for each of a million cells.
    def __init__(self, side: int, seed: int) -> None:
        super().__init__(seed=seed)
        self.grid = MultiGrid(side, side, torus=False)
        self.food = [[8] * side for _ in range(side)]
        self.newborn, self.dead = [], []
        state = seed + 1
        while len(self.agents) < side * side / 10:
            state = state * 48_271 % 2_147_483_647
            y, x = divmod(state % (side * side), side)
            if self.grid.is_cell_empty((x, y)):
                (Eater, Floater, Divider)[len(self.agents) % 3](self, (x, y))
                self.tidy()

    def step(self) -> None:
        self.agents.do("step")
        self.tidy()

    def tidy(self) -> None:
        for organism in self.dead:
            self.grid.remove_agent(organism)
            organism.remove()
        for organism, place in self.newborn:
            self.grid.place_agent(organism, place)
        self.newborn, self.dead = [], []


def bacteria(seed: int, side: int) -> dict:
    dish, updates = Dish(side, seed), 0
    started = time.process_time()
    for _ in range(100):
        updates += len(dish.agents)
        dish.step()
    return {"cpuMs": since(started), "updates": updates, "result": len(dish.agents)}


class Person(CellAgent):
    def __init__(self, model: Model, group: int, cell) -> None:
        super().__init__(model)
        self.group, self.cell = group, cell

    def kin(self) -> int:
        return sum(other.group == self.group for other in self.cell.get_neighborhood(radius=2).agents)

    def step(self) -> None:
        if self.kin() < 8:
            self.cell = self.model.grid.select_random_empty_cell()


def schelling(seed: int, _side: int) -> dict:
    started = time.process_time()
    town = Model(seed=seed)
    town.grid = OrthogonalMooreGrid((100, 100), torus=False, capacity=1, random=town.random)
    for count, cell in enumerate(town.random.sample(town.grid.all_cells.cells, 8000)):
        Person(town, count % 2, cell)
    for _ in range(20):
        town.agents.shuffle_do("step")
    cpu_ms, people = since(started), len(town.agents)
    kin = sum(person.kin() for person in town.agents) / people
    return {"cpuMs": cpu_ms, "updates": 20 * people, "result": kin}


class Animal(CellAgent):
    def __init__(self, model: Model, cell, energy: float) -> None:
        super().__init__(model)
        self.cell, self.energy = cell, energy

    def step(self) -> None:
        self.cell = self.cell.neighborhood.select_random_cell()
        self.energy += (self.food if self.eat() else 0) - 1
        if self.energy < 0:
            self.remove()
        elif self.random.random() < self.fertility:
            self.energy /= 2
            type(self)(self.model, self.cell, self.energy)


class Sheep(Animal):
    food, fertility = 5, 0.4

    def eat(self) -> bool:
        grown = self.model.grown_at[self.cell] <= self.model.now
        if grown:
            self.model.grown_at[self.cell] = self.model.now + 10
        return grown


class Wolf(Animal):
    food, fertility = 13, 0.2

    def eat(self) -> bool:
        for other in reversed(self.cell.agents):
            if isinstance(other, Sheep):
                other.remove()
                return True
        return False


def wolves(seed: int, _side: int) -> dict:
    started = time.process_time()
    meadow = Model(seed=seed)
    random = meadow.random
    cells = OrthogonalMooreGrid((100, 100), torus=False, random=random).all_cells.cells
    meadow.grown_at = {cell: random.randrange(2) * random.randint(1, 10) for cell in cells}
    for kind, count in ((Sheep, 1000), (Wolf, 500)):
        for _ in range(count):
            kind(meadow, random.choice(cells), random.randint(1, 2 * kind.food))
    sheep = updates = 0
    for meadow.now in range(100):
        sheep += len(meadow.agents_by_type[Sheep])
        updates += len(meadow.agents)
        meadow.agents_by_type[Sheep].shuffle_do("step")
        meadow.agents_by_type[Wolf].shuffle_do("step")
    return {"cpuMs": since(started), "updates": updates, "result": sheep / updates}


def since(started: float) -> float:
    return 1000 * (time.process_time() - started)


def peak_mb() -> float | None:
    if sys.platform != "linux":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


if __name__ == "__main__":
    job = {"bacteria": bacteria, "schelling": schelling, "wolves": wolves}[sys.argv[1]]
    samples = [job(seed, int(sys.argv[3])) for seed in range(int(sys.argv[2]))]
    print(json.dumps({"samples": samples, "peakMb": peak_mb()}))
