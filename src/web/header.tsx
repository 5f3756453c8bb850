import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { titleOf, WORLD_NAMES } from "./catalogue.ts";
import { hrefOf } from "./route.ts";
import { useSite } from "./site.ts";
import { Stored } from "./storage.ts";
import { Button } from "./ui/button.tsx";
import { useMedia } from "./ui/hooks.ts";
import { Icon } from "./ui/icon.tsx";
import { Mascot } from "./ui/mascot.tsx";

type Theme = "light" | "dark";

const THEME = new Stored<Theme | null>("theme", 1);

interface HeaderProps {
  /** The first part of the address. */
  readonly page: string;
  onSkip(): void;
}

export function Header({ page, onSkip }: HeaderProps): JSX.Element {
  const site = useSite();
  const file = site?.program?.entry ?? site?.document?.name;
  const link = (name: string, title: string, picture: JSX.Element): JSX.Element => (
    <a
      key={name}
      href={hrefOf([name])}
      data-world={name}
      title={title}
      aria-current={name === page ? "page" : undefined}
    >
      {picture}
      <span>{title}</span>
    </a>
  );
  return (
    <header class="header">
      <Button class="skip" onClick={onSkip}>
        Skip to the content
      </Button>
      <a class="wordmark" href="#/" aria-label="Gridlings, home">
        <Mascot />
        <span>gridlings</span>
      </a>
      <nav aria-label="Worlds">
        {WORLD_NAMES.map(
          (name: string): JSX.Element => link(name, titleOf(name), <Mascot name={name} />),
        )}
        {link("learn", "Learn", <Icon name="code" />)}
        {file && link("file", file, <Icon name="open" />)}
      </nav>
      <ThemeButton />
    </header>
  );
}

/** Follows the system until it is pressed, and again once it is pressed back. */
function ThemeButton(): JSX.Element {
  const [chosen, setChosen] = useState(THEME.read() ?? null);
  const system: Theme = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const other: Theme = (chosen ?? system) === "dark" ? "light" : "dark";
  useLayoutEffect((): void => {
    document.documentElement.dataset.theme = chosen ?? "";
  }, [chosen]);
  const toggle = (): void => {
    const next = other === system ? null : other;
    THEME.write(next);
    setChosen(next);
  };
  return (
    <Button
      kind="quiet"
      small
      icon={other === "dark" ? "moon" : "sun"}
      label={`Use the ${other} theme`}
      onClick={toggle}
    />
  );
}
