import { Command } from "commander";
import { version } from "../package.json";

const commands = import.meta.glob<Command>("./commands/*.ts", { eager: true, import: "default" });

export const oneLine = (text: string): string => `${text.trim().replace(/\s*\n\s*/g, " ")}\n`;

export const program = new Command("memory-lab")
  .description("Learn how an AI agent remembers.")
  .version(version)
  .configureOutput({ outputError: (text, write) => write(oneLine(text)) });

for (const command of Object.values(commands)) {
  program.addCommand(command.copyInheritedSettings(program));
}
