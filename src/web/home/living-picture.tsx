import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Preview } from "../shell/view.ts";
import type { Frame } from "../worker/frames.ts";
import { type Jobs, Stopped } from "../worker/jobs.ts";
import type * as FilmJobs from "./film.jobs.ts";

const PREVIEWS = import.meta.glob<Preview>("../views/*/preview.tsx", { import: "default" });
const LAST_FRAME_MS = 2200;

interface Film {
  readonly preview: Preview;
  readonly frames: readonly Frame[];
}

interface LivingPictureProps {
  readonly world: string;
  readonly jobs: Jobs<typeof FilmJobs>;
  readonly isStill: boolean;
}

/** A real run of a world, played in a loop. */
export function LivingPicture({ world, jobs, isStill }: LivingPictureProps): JSX.Element {
  const [film, setFilm] = useState<Film | null>(null);
  const [at, setAt] = useState(0);

  useEffect((): void => {
    const show = (made: Film): void => {
      setFilm(made);
      // Something has happened by then, which matters most if the picture stays still.
      setAt(Math.floor(made.frames.length / 5));
    };
    const fail = (error: Error): void => {
      if (!(error instanceof Stopped)) throw error;
    };
    makeFilm(world, jobs).then(show, fail);
  }, []);

  useEffect((): (() => void) | undefined => {
    if (film === null || isStill) return;
    const next = (at + 1) % film.frames.length;
    const timer = setTimeout(
      (): void => setAt(next),
      next === 0 ? LAST_FRAME_MS : film.preview.frameMs,
    );
    return (): void => clearTimeout(timer);
  }, [film, at, isStill]);

  return (
    <div class="living-picture" aria-hidden="true" inert data-step={film?.frames[at].step}>
      {film && <film.preview.Picture frame={film.frames[at]} />}
    </div>
  );
}

async function makeFilm(world: string, jobs: Jobs<typeof FilmJobs>): Promise<Film> {
  const preview = await PREVIEWS[`../views/${world}/preview.tsx`]();
  const { Picture: _, ...script } = preview;
  return { preview, frames: await jobs.call("film", world, script) };
}
