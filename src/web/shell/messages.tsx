import type { JSX } from "preact";
import { Notice, Working } from "../ui/notice.tsx";
import type { Session } from "./session.ts";

/** The session's notice, its slow job with Stop, and its words for a screen reader. */
export function Messages({ session }: { readonly session: Session }): JSX.Element {
  const { busy } = session.connection;
  const { announcement } = session;
  const stop = (): void => {
    session.stop();
    session.tell("Stopped.");
  };
  // With no run on show, the message is all that the page has.
  const dismiss = (): void => session.tell(null);
  return (
    <div class="messages">
      {busy && <Working share={busy.share} onStop={stop} />}
      <Notice message={session.notice} onClose={session.opened ? dismiss : undefined} />
      <div class="visually-hidden" aria-live="polite" data-announcer>
        {/* A new element each time, so that the same words are read out again. */}
        {announcement && <p key={announcement}>{announcement.text}</p>}
      </div>
    </div>
  );
}
