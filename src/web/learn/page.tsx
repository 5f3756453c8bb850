/** `#/learn` lists the assignments, and `#/learn/<name>` opens one. The address never holds any code. */
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ASSIGNMENTS } from "../../classroom/list.ts";
import type { Lesson } from "../../engine/site.ts";
import { quote } from "../../engine/text.ts";
import { titleOf } from "../catalogue.ts";
import { hrefOf, type Route } from "../route.ts";
import { useSite } from "../site.ts";
import { Icon } from "../ui/icon.tsx";
import { Mascot } from "../ui/mascot.tsx";
import { Notice } from "../ui/notice.tsx";
import { sentenceOf } from "../ui/words.ts";
import { Workbench } from "./workbench.tsx";
import "./learn.css";

export default function LearnPage({ route }: { readonly route: Route }): JSX.Element | null {
  const site = useSite();
  const name: string | undefined = route.path[1];
  const own = site?.lesson;
  const isKnown = name !== undefined && (own?.name === name || Object.hasOwn(ASSIGNMENTS, name));
  const lesson = own?.name === name ? own : { name };
  // A teacher's save makes it another assignment; a student's does not.
  const key = useMemo((): string => JSON.stringify([name, lesson?.handout]), [name, own]);
  useEffect((): void => {
    document.title = `${isKnown ? `${titleOf(name)} · ` : ""}Learn · Gridlings`;
  }, [name, isKnown]);
  if (site === null) return null;
  return isKnown ? <Workbench key={key} lesson={lesson} /> : <Menu own={own} missing={name} />;
}

function Menu({ own, missing }: { readonly own?: Lesson; readonly missing?: string }): JSX.Element {
  const names = new Set([...(own ? [own.name] : []), ...Object.keys(ASSIGNMENTS)]);
  const card = (name: string): JSX.Element => (
    <li key={name} data-world={name}>
      <a class="card" href={hrefOf(["learn", name])}>
        <Mascot name={name} />
        <h2>{titleOf(name)}</h2>
        <p>
          {own?.handout && own.name === name
            ? "Set by your teacher"
            : sentenceOf(ASSIGNMENTS[name].summary)}
          .
        </p>
        <Icon name="next" />
      </a>
    </li>
  );
  return (
    <div class="learn-menu">
      {missing && (
        <Notice
          message={{
            text: `This link is broken: there is no assignment named ${quote(missing)}.`,
            kind: "error",
          }}
        />
      )}
      <div class="learn-intro">
        <h1>Write a creature, and watch it live.</h1>
        <p>
          Each assignment is one small TypeScript file. <b>Run</b> shows your code in its world, and{" "}
          <b>Check</b> marks it and shows the smallest case that goes wrong.
        </p>
        <p>
          There is nothing to install, and your code stays in this browser. New here? Start with the
          bacteria.
        </p>
      </div>
      <ul>{[...names].map(card)}</ul>
    </div>
  );
}
