import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const browsers = {
  chromium: {
    setting: "MEMORY_LAB_CHROMIUM",
    // The shell is the same engine without a window around it, and much lighter.
    commands: [
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
    ],
    applications: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ],
    debianPackage: "chromium-headless-shell",
  },
  firefox: {
    setting: "MEMORY_LAB_FIREFOX",
    commands: ["firefox-esr", "firefox"],
    applications: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    debianPackage: "firefox-esr",
  },
  webkit: {
    setting: "MEMORY_LAB_WEBKIT_DRIVER",
    commands: ["WebKitWebDriver"],
    applications: [],
    debianPackage: "webkit2gtk-driver",
  },
  /** Not a browser, but the virtual screen that WebKitGTK needs where there is no display. */
  xvfb: {
    setting: "MEMORY_LAB_XVFB",
    commands: ["xvfb-run"],
    applications: [],
    debianPackage: "xvfb xauth",
  },
};

type BrowserName = keyof typeof browsers;

function onPath(command: string): string[] {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));
}

function installed(name: BrowserName): string | undefined {
  const { setting, commands, applications } = browsers[name];
  return process.env[setting] ?? [...commands.flatMap(onPath), ...applications].find(existsSync);
}

function installWithApt(debianPackage: string): void {
  console.error(`Installing ${debianPackage} for the tests.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const args of [
    ["update"],
    ["install", "-y", "--no-install-recommends", ...debianPackage.split(" ")],
  ]) {
    execFileSync("apt-get", ["-qq", "-o", "DPkg::Lock::Timeout=600", ...args], {
      env,
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
}

/** The path of a browser, which is installed first if it is missing and we may install it. */
export function findBrowser(name: BrowserName): string {
  const { setting, debianPackage } = browsers[name];
  const mayInstall = process.getuid?.() === 0 && onPath("apt-get").some(existsSync);
  if (!installed(name) && mayInstall) installWithApt(debianPackage);
  const path = installed(name);
  if (path) return path;
  throw new Error(
    `The tests need ${name}. Install it (on Debian: sudo apt-get install ${debianPackage}), ` +
      `or set ${setting} to its path.`,
  );
}
