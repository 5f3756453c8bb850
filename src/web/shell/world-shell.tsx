import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors.ts";
import type { Params } from "../../engine/params.ts";
import { titleOf } from "../catalogue.ts";
import type { Route } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded, useRedraw } from "../ui/hooks.ts";
import type { Opened, Plan, WorldSource } from "../worker/frames.ts";
import { planOf } from "../worker/plan.ts";
import { Bookmark } from "./bookmark.ts";
import { Embedded } from "./embedded.ts";
import { openText, takeHandedOver } from "./files.ts";
import { useIncomingFiles } from "./incoming.ts";
import { readLink, writeLink } from "./link.ts";
import { Messages } from "./messages.tsx";
import { Session } from "./session.ts";
import type { View } from "./view.ts";
import { loadView } from "./views.ts";
import "./shell.css";
import "./deck.css";
import "./landscape.css";

export interface WorldShellProps {
  /** A new object runs the new code from the start. For another world, give the shell another `key`. */
  readonly source: WorldSource;
  /** The page's address, which then follows the run. Without it the shell is a part of another page. */
  readonly route?: Route;
  /** The parameters to start with. A new object starts a new run. */
  readonly params?: Params;
  readonly seed?: number;
  /** The first run, in place of one from `params`. */
  readonly plan?: Plan;
  /** Plays a simulation as soon as it has opened. */
  readonly autoplay?: boolean;
  /** Stops users' code that gives no answer for this long. */
  readonly timeLimitMs?: number;
  /** Hears each error's message, which starts with `file:line: ` if it came from a user's file, and `null` when it goes. */
  readonly onFault?: (message: string | null) => void;
}

/** Runs a world in a worker and shows it in its view. */
export function WorldShell(props: WorldShellProps): JSX.Element {
  const { source, route, onFault } = props;
  const name = typeof source.world === "string" ? source.world : source.world.entry;
  const redraw = useRedraw();
  const [session] = useState((): Session => new Session(source, redraw));
  const view = useLoaded((): Promise<View> => loadView(name), [name]);
  const bookmark = useBookmark(session, route, source.code?.entry ?? name);
  session.connection.timeLimitMs = props.timeLimitMs;
  session.viewReadsPuzzles = view?.readsPuzzles === true;
  useOpening(session, view, bookmark, props);
  useIncomingFiles(session, route !== undefined);
  useEffect((): (() => void) => (): void => session.stop(), []);
  const fault = session.notice?.kind === "error" ? session.notice : null;
  useEffect((): void => onFault?.(fault?.text ?? null), [fault]);

  const { opened } = session;
  return (
    <div class="shell" data-world={name} data-step={opened?.frame.step}>
      <Embedded value={route === undefined}>
        {opened && view ? (
          <>
            <div class="view">
              <view.Page session={session} {...opened} />
            </div>
            <Messages session={session} />
          </>
        ) : (
          <Unopened
            session={session}
            title={route && (name === source.world ? titleOf(name) : name)}
            params={props.params}
          />
        )}
      </Embedded>
    </div>
  );
}

interface UnopenedProps {
  readonly session: Session;
  readonly title?: string;
  readonly params?: Params;
}

function Unopened({ session, title, params = {} }: UnopenedProps): JSX.Element {
  const isStuck = session.notice !== null && session.connection.busy === null;
  return (
    <div class="unopened">
      {title && <h1 class={isStuck ? "" : "visually-hidden"}>{title}</h1>}
      <Messages session={session} />
      {isStuck && (
        <Button icon="restart" onClick={(): unknown => session.start(params)}>
          Start afresh
        </Button>
      )}
    </div>
  );
}

function useBookmark(session: Session, route: Route | undefined, name: string): Bookmark | null {
  const bookmark = useMemo(
    (): Bookmark | null => (route ? new Bookmark(route.path, name) : null),
    [],
  );
  useEffect((): (() => void) => {
    const store = (): void => bookmark?.store();
    addEventListener("pagehide", store);
    return (): void => {
      removeEventListener("pagehide", store);
      bookmark?.close();
    };
  }, []);
  const { opened, agents, notice } = session;
  // After a notice too, so that the address of a broken link gives way to that of the run on show.
  useLayoutEffect((): void => {
    if (opened)
      bookmark?.keep((): string => writeLink(session.plan), opened.frame.outcome !== null);
  }, [opened, agents, notice]);
  return bookmark;
}

/** Opens the first run, and another whenever the address, the code or the parameters change. */
function useOpening(
  session: Session,
  view: View | undefined,
  bookmark: Bookmark | null,
  props: WorldShellProps,
): void {
  const before = useRef<WorldShellProps | null>(null);
  const { source, route, params, seed = null, autoplay } = props;

  async function openLink(query: string): Promise<boolean> {
    const where = "This link is broken: ";
    try {
      return await session.open(readLink(query), typeof source.world === "string" ? where : "");
    } catch (error) {
      session.tell(where + messageOf(error), "error");
      return false;
    }
  }

  async function openFirst({ opening }: View): Promise<void> {
    const file = takeHandedOver();
    const unfinished = file ? "" : (bookmark?.unfinished ?? "");
    const linked = route && bookmark?.resolve(route.query);
    const { stops } = session;
    if (linked && (await openLink(linked))) return;
    const complaint = session.notice;
    const isResumed = unfinished && stops === session.stops && (await openLink(unfinished));
    if (stops !== session.stops) return;
    if (!isResumed && !(await session.open(props.plan ?? planOf(params ?? opening?.(), seed))))
      return;
    if (complaint) session.tell(complaint.text, "error");
    if (file) await openText(session, file);
  }

  async function follow(earlier: WorldShellProps | null, loaded: View): Promise<unknown> {
    const newParams = params === earlier?.params ? undefined : params;
    if (earlier === null) return openFirst(loaded);
    if (source !== earlier.source)
      return session.changeSource(source, session.opened ? newParams : params);
    if (newParams) return session.start(newParams, seed);
    return route?.query ? openLink(route.query) : session.tell(null);
  }

  useEffect((): void => {
    if (view === undefined) return;
    const earlier = before.current;
    const shown: Opened | null = session.opened;
    before.current = props;
    void follow(earlier, view).then((): void => {
      const isNew = session.opened !== shown && session.opened?.frame.type === "simulation";
      if (autoplay && isNew && session.canPlay) session.player.play(300);
    });
  }, [view, source, route, params]);
}
