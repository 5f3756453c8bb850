import { existsSync } from "node:fs";

/** The browser that the tests and the benchmark drive, if one is installed. */
export const CHROMIUM = [
  process.env.CHROMIUM,
  "/usr/bin/chromium",
  "/usr/bin/chromium-browser",
  "/usr/bin/google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
].find((path) => path && existsSync(path));

const NEEDLESS_FEATURES = [
  // Each window would load two pages for its address bar, which costs more than loading the app.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Playwright turns these off, but its list gives way to this one.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "ThirdPartyStoragePartitioning",
];

/** For `chromium.launch`. */
export const LAUNCH = {
  executablePath: CHROMIUM,
  args: [`--disable-features=${NEEDLESS_FEATURES.join()}`],
};
