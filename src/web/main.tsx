import { render } from "preact";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/surfaces.css";
import "./styles/app.css";
import { App } from "./app.tsx";
import { watchSite } from "./site.ts";

render(<App />, document.getElementById("app") as HTMLElement);
void watchSite();
