import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const projectFolder = fileURLToPath(new URL("../..", import.meta.url));

/** Outside the checkout, so that clones and installs from git share one toolchain. */
export const cacheFolder = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "memory-lab",
);

/** The C++ files under some of the project's folders, as sorted paths from its root. */
export function cppFilesIn(...folders: string[]): string[] {
  return folders
    .filter((folder) => existsSync(join(projectFolder, folder)))
    .flatMap((folder) =>
      readdirSync(join(projectFolder, folder), { recursive: true, encoding: "utf8" })
        .filter((name) => /\.(cpp|hpp|inc)$/.test(name))
        .map((name) => join(folder, name)),
    )
    .sort();
}
