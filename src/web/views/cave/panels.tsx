/** The cave's own panels beside the board. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Ink } from "../../../engine/drawing.ts";
import type { Role } from "../../../worlds/cave/params.ts";
import { HealingRoom, inkOf, PoisonRoom, TrapRoom } from "../../../worlds/cave/room.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { sentenceOf } from "../../ui/words.ts";
import type { Seating } from "../../worker/frames.ts";
import { planOf } from "../../worker/plan.ts";
import { type CaveProps, type Chart, chartOf } from "./chart.ts";
import { Explorer, Monster } from "./creatures.tsx";
import { cameraOn, sightAround } from "./geometry.ts";
import { Tile } from "./room.tsx";
import { Scene } from "./scene.tsx";
import { describeChart } from "./words.ts";

interface Mode {
  readonly name: string;
  readonly players: readonly Role[];
  readonly seatsMonster: boolean;
  readonly agents: Seating;
}

const MODES: readonly Mode[] = [
  { name: "Escape", players: ["player"], seatsMonster: false, agents: [] },
  { name: "Race", players: ["player1", "player2"], seatsMonster: false, agents: [null, "best"] },
  { name: "Hunt", players: ["player"], seatsMonster: true, agents: ["best", null] },
];

/** Starts a game with other seats. Who sits in them is then chosen in the shell's panel. */
export function ModesPanel({ session, run }: CaveProps): JSX.Element {
  const { players: _, seats: __, ...kept } = run.given;
  const current = run.seats.includes("monster") ? MODES[2] : MODES[run.params.players - 1];
  const button = (mode: Mode): JSX.Element => {
    const { name, players, seatsMonster, agents } = mode;
    const params = {
      ...kept,
      ...(players.length > 1 && { players: players.length }),
      ...(seatsMonster && { seats: [...players, "monster"] }),
    };
    const explorer = (role: Role, index: number): JSX.Element => (
      <g key={role} transform={`translate(${70 * index - 35 * (players.length - 1) + 2} 0)`}>
        <Explorer player={{ role, poisoned: false, fate: null }} gaze={[1, 0]} />
      </g>
    );
    return (
      <Button
        key={name}
        class="cave-mode"
        title={`A new game: ${seatsMonster ? "be the monster" : players.length > 1 ? "two players" : "one player"}`}
        pressed={mode === current}
        onClick={(): unknown => mode === current || session.open({ ...planOf(params), agents })}
      >
        <svg class="cave-art cave-distant" viewBox="-76 -44 152 88" aria-hidden="true">
          {seatsMonster ? <Monster gaze={[-1, 0]} /> : players.map(explorer)}
        </svg>
        {name}
      </Button>
    );
  };
  return (
    <Panel title="Game">
      <div class="cave-modes">{MODES.map(button)}</div>
    </Panel>
  );
}

/** While agents play, the rooms as they are, beside the board that shows only what they know. */
export function TruthPanel({ frame }: CaveProps): JSX.Element {
  const chart = useMemo((): Chart => chartOf(frame.observation, frame.truth), [frame]);
  const { position, size } = frame.observation;
  const sight = sightAround(position, size);
  return (
    <Panel title="The truth" note="hidden from the computer">
      <div class={sight.span < size ? "cave-truth cave-close" : "cave-truth"}>
        <div class="cave-drawing" style={cameraOn(sight, size)}>
          <Scene
            frame={frame}
            chart={chart}
            sight={sight}
            label={describeChart(chart, frame.observation)}
          />
        </div>
      </div>
      <p class="muted">
        The board shows only what the computer knows, and the chance of escape after each move.
      </p>
    </Panel>
  );
}

/** What each kind of room looks like and does, under this game's parameters. */
export function RoomKey({ run: { params }, frame }: CaveProps): JSX.Element {
  const { trapDamage, poisonDamage, healing, chances } = params;
  const seen: readonly Ink[] = frame.truth?.inks.flat() ?? frame.observation.found;
  const kinds: [Ink, string][] = [
    [inkOf(TrapRoom), `takes ${trapDamage} health and ends your turn`],
    [inkOf(PoisonRoom), `takes ${poisonDamage} after every move until it wears off`],
    [inkOf(HealingRoom), `gives back ${healing} health, once`],
  ];
  const isInCave = ([{ label, symbol }]: [Ink, string]): boolean =>
    chances[label] > 0 || seen.some((ink: Ink): boolean => ink.symbol === symbol);
  const entry = ([ink, effect]: [Ink, string]): JSX.Element => (
    <li key={ink.label}>
      <svg class="cave-art cave-distant cave-sample" viewBox="-50 -50 100 100" aria-hidden="true">
        <Tile room={{ position: [1, 1], entered: true, ink }} />
      </svg>
      <p>
        <b>{sentenceOf(ink.label)}</b> {effect}.
      </p>
    </li>
  );
  return <ul class="cave-key">{kinds.filter(isInCave).map(entry)}</ul>;
}
