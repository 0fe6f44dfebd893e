import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { projectFolder } from "./folders.js";

/** A hash of what the files hold. Paths may start from the project's root. */
export function digestOf(files: string[], salt = ""): string {
  const hash = createHash("sha256").update(salt);
  for (const file of files) hash.update(readFileSync(resolve(projectFolder, file)));
  return hash.digest("hex");
}
