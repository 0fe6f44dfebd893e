#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../package.json";

const commands = import.meta.glob<Command>("./commands/*.ts", { eager: true, import: "default" });

const oneLine = (text: string) => `${text.trim().replace(/\s*\n\s*/g, " ")}\n`;

const program = new Command("memory-lab")
  .description("Learn how an AI agent remembers.")
  .version(version)
  .configureOutput({ outputError: (text, write) => write(oneLine(text)) });
for (const command of Object.values(commands)) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` that stops early is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : 1),
);

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(oneLine(`error: ${error instanceof Error ? error.message : String(error)}`));
  process.exitCode = 1;
}
