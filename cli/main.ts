#!/usr/bin/env node
import { sentenceOf } from "../wasm/api/error.js";
import { oneLine, program } from "./program.js";

// A reader such as `head` that stops early is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : 1),
);

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(oneLine(`error: ${sentenceOf(error)}`));
  process.exitCode = 1;
}
