import { spawn } from "node:child_process";

const OPENERS: Readonly<Record<string, readonly string[]>> = {
  darwin: ["open"],
  // Unlike `start`, this needs no shell, which would read the address as commands.
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Opens the user's browser, if there is one. The address has been printed, so a failure needs no message. */
export function openBrowser(address: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ["xdg-open"];
  spawn(program, [...args, address], { stdio: "ignore", detached: true })
    .on("error", (): void => {})
    .unref();
}
