import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

/** The task, without its title and its commands, since the page has its own title and buttons. */
export function Task({ markdown }: { readonly markdown: string }): JSX.Element {
  const __html = useMemo((): string => {
    const task = markdown.replace(/^# .*/, "").replace(/^ {4}gridlings .*/gm, "");
    // Any HTML in the task comes out as plain text, and links to scripts are dropped.
    return micromark(task, { extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] });
  }, [markdown]);
  return <div class="task" dangerouslySetInnerHTML={{ __html }} />;
}
