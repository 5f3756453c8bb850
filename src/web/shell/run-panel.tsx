import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { currentRoute, hrefOf } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { FileButton } from "../ui/files.tsx";
import { Panel } from "../ui/panel.tsx";
import { MAX_LINK_LENGTH } from "./bookmark.ts";
import { openFile, saveRun } from "./files.ts";
import { writeLink } from "./link.ts";
import type { ViewProps } from "./view.ts";

interface RunPanelProps extends ViewProps {
  readonly linkable: boolean;
  readonly children?: ComponentChildren;
}

/** The seed, and the ways to take a run elsewhere and to bring one in. */
export function RunPanel({ session, run, linkable, children }: RunPanelProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);

  async function copyLink(): Promise<void> {
    const query = writeLink(session.plan);
    if (query.length > MAX_LINK_LENGTH)
      return session.tell("This run is too long for a link. Save it as a file instead.", "error");
    try {
      await navigator.clipboard.writeText(
        new URL(hrefOf(currentRoute().path, query), location.href).href,
      );
    } catch {
      return session.tell("Copy the link from the address bar: it holds this very run.");
    }
    session.announce("Link copied.");
    setCopied(true);
    setTimeout((): void => setCopied(false), 2000);
  }

  return (
    <Panel title="This run" note={`Seed ${run.seed}`}>
      <div class="button-grid">
        {linkable && (
          <Button small icon={isCopied ? "check" : "link"} onClick={copyLink}>
            {isCopied ? "Copied" : "Copy link"}
          </Button>
        )}
        <SaveButton session={session} format="recording" />
        <FileButton
          small
          title="Open a recording, a scenario or a puzzle"
          onFile={(file: File): unknown => openFile(session, file)}
        >
          Open
        </FileButton>
        {children}
      </div>
    </Panel>
  );
}

/** The words on each format's button, and its tooltip. */
const FORMATS = {
  recording: ["Save", "Save a recording"],
  csv: ["CSV", "Download the metrics of each step"],
  gif: ["GIF", "Download the run as an animation"],
};

interface SaveButtonProps extends Pick<ViewProps, "session"> {
  readonly format: keyof typeof FORMATS;
}

export function SaveButton({ session, format }: SaveButtonProps): JSX.Element {
  const [words, title] = FORMATS[format];
  return (
    <Button small icon="download" title={title} onClick={(): unknown => saveRun(session, format)}>
      {words}
    </Button>
  );
}
