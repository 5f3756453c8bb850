import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { WORLDS } from "../../worlds/list.ts";
import { SORTS, titleOf, WORLD_NAMES } from "../catalogue.ts";
import { hrefOf } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { prefersStillness } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Mascot } from "../ui/mascot.tsx";
import { sentenceOf } from "../ui/words.ts";
import { Jobs } from "../worker/jobs.ts";
import type * as FilmJobs from "./film.jobs.ts";
import { LivingPicture } from "./living-picture.tsx";
import "./home.css";

/** What the command does beyond this site: a title, a sentence and an example. */
const BEYOND = [
  [
    "Solve anything",
    "Find the shortest way out of a jam, or of a million of them.",
    "solve puzzles.txt",
  ],
  [
    "Test an agent",
    "Write a player in any language, and set it against ours on the same seeds.",
    "compare cave --agents mine.ts,best",
  ],
  [
    "Set homework",
    "Hand out a starter pack, and mark the whole class in one go.",
    "grade bacteria class/",
  ],
];

export default function Home(): JSX.Element {
  const [jobs] = useState((): Jobs<typeof FilmJobs> => new Jobs("film"));
  const [isStill, setStill] = useState(prefersStillness);
  useEffect((): (() => void) => {
    document.title = "Gridlings: small worlds to play, program and study";
    return (): void => jobs.stop();
  }, []);

  const card = (world: string): JSX.Element => (
    <li key={world} data-world={world}>
      <a class="card world-card" href={hrefOf([world])}>
        <LivingPicture world={world} jobs={jobs} isStill={isStill} />
        <div class="world-words">
          <h2>
            <Mascot name={world} />
            {titleOf(world)}
          </h2>
          <span class="world-sort">{SORTS[world]}</span>
          <p>{sentenceOf(WORLDS[world].summary)}.</p>
        </div>
      </a>
    </li>
  );
  return (
    <div class="home">
      <div class="hero">
        <h1>
          Small worlds to <em data-world="rush-hour">play</em>,{" "}
          <em data-world="bacteria">program</em> and <em data-world="wumpus">study</em>.
        </h1>
        <p>
          Take any move back. Ask for a hint that says why. Watch the computer think. Send a friend
          the very same game.
        </p>
      </div>
      <ul class="worlds">
        {WORLD_NAMES.map(card)}
        <li>
          <OwnWorld />
        </li>
      </ul>
      <section class="beyond" aria-label="On the command line">
        {BEYOND.map(
          ([title, words, command]: string[]): JSX.Element => (
            <div key={title}>
              <h2>{title}</h2>
              <p>{words}</p>
              <code>
                gridlings <b>{command}</b>
              </code>
            </div>
          ),
        )}
      </section>
      <footer class="home-foot">
        <p>
          Everything runs in your browser, and nothing leaves it. Rush Hour is ThinkFun’s trademark.
        </p>
        <Button
          kind="quiet"
          small
          icon={isStill ? "play" : "pause"}
          onClick={(): void => setStill(!isStill)}
        >
          {isStill ? "Play the pictures" : "Pause the pictures"}
        </Button>
      </footer>
    </div>
  );
}

function OwnWorld(): JSX.Element {
  return (
    <a class="card world-card own-world" href={hrefOf(["learn"])}>
      <pre class="living-picture" aria-hidden="true">
        <code>
          <b>class</b> <i>Drifter</i> <b>extends</b> <i>Bacterium</i>
          {" {\n  update() {\n    "}
          <b>if</b> (<b>this</b>
          {".canMove(LEFT))\n      "}
          <b>this</b>
          {".move(LEFT);\n    "}
          <b>else this</b>
          {".die();\n  }\n}"}
        </code>
      </pre>
      <div class="world-words">
        <h2>
          <Icon name="code" />
          Your own
        </h2>
        <span class="world-sort">Learn</span>
        <p>Write a creature or a player, and watch it come to life.</p>
      </div>
    </a>
  );
}
