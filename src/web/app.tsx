import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { messageOf } from "../engine/errors.ts";
import { quote } from "../engine/text.ts";
import { findPage, type Page } from "./catalogue.ts";
import { Header } from "./header.tsx";
import { type Route, useRoute } from "./route.ts";
import { Button } from "./ui/button.tsx";
import { useLoaded } from "./ui/hooks.ts";
import { type Message, Notice } from "./ui/notice.tsx";

const HOME: Route = { path: [], query: "" };

export function App(): JSX.Element {
  const wanted = useRoute();
  const main = useRef<HTMLElement>(null);
  const [complaint, setComplaint] = useState<Message | null>(null);
  // An address that leads nowhere leaves the user where they were.
  const known = useRef(HOME);
  if (findPage(wanted.path[0])) known.current = wanted;
  const route = known.current;
  const name = route.path[0] ?? "home";
  useEffect((): void => {
    const text = `This link is broken: there is no page named ${quote(wanted.path[0])}.`;
    setComplaint(route === wanted ? null : { text, kind: "error" });
  }, [wanted]);

  const shown = useRef(name);
  useEffect((): void => {
    if (shown.current === name) return;
    shown.current = name;
    // As after loading a page: a screen reader starts from its top, and keys no longer go to the link.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [name]);

  return (
    <>
      <Header page={name} onSkip={(): void => main.current?.focus()} />
      <main ref={main} tabIndex={-1} data-page={name}>
        <Notice message={complaint} onClose={(): void => setComplaint(null)} />
        <Guarded key={name} route={route} />
      </main>
    </>
  );
}

function Guarded({ route }: { readonly route: Route }): JSX.Element {
  const [error] = useErrorBoundary(console.error);
  if (!error) return <Loaded route={route} />;
  return (
    <div class="failure">
      <h1>This page could not be shown</h1>
      <Notice message={{ text: messageOf(error), kind: "error" }} />
      <Button icon="restart" onClick={(): void => location.reload()}>
        Reload
      </Button>
    </div>
  );
}

function Loaded({ route }: { readonly route: Route }): JSX.Element | undefined {
  const Shown = useLoaded(findPage(route.path[0]) as () => Promise<Page>, []);
  return Shown && <Shown route={route} />;
}
