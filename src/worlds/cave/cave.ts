import { InputError } from "../../engine/errors.ts";
import type { Setup } from "../../engine/world.ts";
import { misuse, Point2, Vector2 } from "../../space/plane.ts";
import { Cast } from "./cast.ts";
import { CaveMap } from "./cave-map.ts";
import { Character } from "./character.ts";
import { type Action, actionOf, DIRECTIONS, isCloser } from "./directions.ts";
import { type CaveEvent, type Fate, Narrator } from "./events.ts";
import { Explorer } from "./explorer.ts";
import { Placer } from "./hazards.ts";
import { type CaveParams, type Role, rolesOf, seatsOf } from "./params.ts";

/** A character that asks this often for a move off the map stays where it is. */
const MAX_REFUSALS = 100;

/** The game: it gives the characters their turns, and never asks what kind the active one is. */
export class Cave {
  readonly map: CaveMap;
  readonly players: readonly Explorer[];
  readonly monster: Character;
  /** In the order of their turns: the players, then the monster. */
  readonly characters: readonly Character[];
  /** For each character, what it is called. */
  readonly roles: readonly Role[];
  /** The characters that take actions from outside, by seat. */
  readonly seated: readonly Character[];
  /** For each player, how the game ended for it, or `null` while it is in. */
  readonly fates: (Fate | null)[];
  /** For each character, the moves that it has made. */
  readonly moves: number[];
  isOver: boolean = false;
  readonly #narrator: Narrator;
  #turn: number = 0;

  constructor(setup: Setup<CaveParams>) {
    const { params } = setup;
    const cast = Cast.of(setup.kinds);
    const MapKind = cast.part(CaveMap, "CaveMap", []);
    const PlacerKind = cast.part(Placer, params.placerKind, ["placerKind"]);
    const MonsterKind = cast.part(Character, params.monsterKind, ["monsterKind"]);
    const PlayerKind = cast.part(Explorer, params.playerKind, ["playerKind"]);
    if (MonsterKind.prototype instanceof Explorer) {
      throw new InputError(`${params.monsterKind} is a kind of player, and can't be the monster`, [
        "monsterKind",
      ]);
    }
    this.map = new MapKind(setup);
    new PlacerKind().place(this.map);
    if (params.rooms !== null) this.map.draw(params.rooms);
    this.map.enter(this.map.start);
    this.monster = new MonsterKind(this.map, monsterStart(this.map));
    const first = new PlayerKind(this.map, this.monster);
    const second = params.players === 2 ? new PlayerKind(this.map, this.monster) : null;
    this.players = second ? [first, second] : [first];
    this.characters = second ? [first, second, this.monster] : [first, this.monster];
    this.roles = rolesOf(params);
    this.seated = seatsOf(params).map(
      (role: Role): Character => this.characters[this.roles.indexOf(role)],
    );
    this.fates = this.players.map((): null => null);
    this.moves = this.characters.map((): number => 0);
    this.#narrator = new Narrator(this.players, this.roles);
    this.active.startTurn();
    this.#playUnseated();
  }

  /** The character whose turn it is. */
  get active(): Character {
    return this.characters[this.#turn];
  }

  /** The player that the monster senses: of those still in, the closest to the exit. */
  get leader(): Explorer {
    if (this.players.length === 1 || this.fates[1] !== null) return this.players[0];
    const [first, second] = this.players;
    const secondLeads = isCloser(second.position, first.position, this.map.exit);
    return secondLeads || this.fates[0] !== null ? second : first;
  }

  roleOf(character: Character): Role {
    return this.roles[this.characters.indexOf(character)];
  }

  /** Makes the active character's move, and then the moves of those without a seat. */
  act(action: Action): CaveEvent[] {
    this.#narrator.events = [];
    this.#move(DIRECTIONS[action]);
    this.#playUnseated();
    return this.#narrator.events;
  }

  #playUnseated(): void {
    while (!this.isOver && !this.seated.includes(this.active)) this.#move(null);
  }

  /** One move: sense, move, update, and check for the end. */
  #move(given: Vector2 | null): void {
    const { active } = this;
    active.sense(this.leader.position);
    const direction = given ?? this.#ownDirection(active);
    active.movesLeft--;
    this.moves[this.#turn]++;
    this.#narrator.moving(this.#turn, active, direction);
    active.move(direction);
    this.#narrator.noteChanges("room");
    active.update();
    this.#checkPosition(active);
    this.#narrator.noteChanges("poison");
    this.#checkEnd();
    if (!this.isOver && (active.movesLeft <= 0 || this.#isOut(this.#turn))) this.#passTurn();
  }

  /** A move off the map is refused and costs nothing, so the character is asked again. */
  #ownDirection(character: Character): Vector2 {
    if (typeof character.nextDirection !== "function") {
      throw new TypeError(`${character.constructor.name} needs a method nextDirection()`, {
        cause: character.constructor,
      });
    }
    for (let refusals = 0; refusals < MAX_REFUSALS; refusals++) {
      const direction = character.nextDirection();
      if (!(direction instanceof Vector2) || actionOf(direction) === undefined) {
        const who = `${character.constructor.name}.nextDirection`;
        throw misuse(
          who,
          "to return a Vector2 whose x and y are -1, 0 or 1",
          direction,
          character.nextDirection,
        );
      }
      if (this.map.contains(character.position.add(direction))) return direction;
    }
    return DIRECTIONS.stay;
  }

  /** Users' rooms and characters may put someone anywhere, as long as it is in the cave. */
  #checkPosition({ position, constructor: kind }: Character): void {
    if (position instanceof Point2 && this.map.contains(position)) return;
    throw misuse(
      `${kind.name}.position`,
      `to be a Point2 from 1 to ${this.map.size}`,
      position,
      kind,
    );
  }

  #checkEnd(): void {
    for (let index = 0; index < this.players.length; index++) {
      const fate = this.#isOut(index) ? null : this.#fateOf(this.players[index]);
      if (fate === null) continue;
      this.fates[index] = fate;
      this.#narrator.ended(index, fate);
      this.isOver = this.fates.includes("escaped") || !this.#canGoOn();
    }
  }

  /** Losing comes before winning: the exit saves nobody who arrives dead, or meets the monster there. */
  #fateOf({ position, health }: Explorer): Fate | null {
    if (position.equals(this.monster.position)) return "caught";
    if (health <= 0) return "died";
    return position.equals(this.map.exit) ? "escaped" : null;
  }

  /** It takes a player who is still in, and someone to give the next action. */
  #canGoOn(): boolean {
    if (!this.fates.includes(null)) return false;
    return this.seated.some(
      (each: Character): boolean => !this.#isOut(this.characters.indexOf(each)),
    );
  }

  #isOut(index: number): boolean {
    return index < this.fates.length && this.fates[index] !== null;
  }

  #passTurn(): void {
    this.active.movesLeft = 0;
    do this.#turn = (this.#turn + 1) % this.characters.length;
    while (this.#isOut(this.#turn));
    this.active.startTurn();
  }
}

function monsterStart({ params: { monster }, size, random }: CaveMap): Point2 {
  if (monster === "random") {
    // Counted row by row from 0, the start is the first room and the exit is the last.
    const room = random.between(1, size * size - 2);
    return new Point2((room % size) + 1, Math.floor(room / size) + 1);
  }
  const middle = Math.floor(size / 2) + 1;
  return monster === null ? new Point2(middle, middle) : new Point2(monster[0], monster[1]);
}
