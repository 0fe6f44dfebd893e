import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const browsers = {
  chromium: {
    setting: "MEMORY_LAB_CHROMIUM",
    commands: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    applications: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ],
    debianPackage: "chromium",
  },
  firefox: {
    setting: "MEMORY_LAB_FIREFOX",
    commands: ["firefox-esr", "firefox"],
    applications: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    debianPackage: "firefox-esr",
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
  for (const args of [["update"], ["install", "-y", debianPackage]]) {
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
