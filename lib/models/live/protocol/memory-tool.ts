import { wellFormed } from "../../../../wasm/api/boundary.js";
/** How the memory tool is declared to each kind of server. */

/** Anthropic's models know the tool, and the API adds its own instructions. */
export const nativeMemoryTool = { type: "memory_20250818", name: "memory" } as const;

const text = (description: string) => ({ type: "string", description });

/** The same tool as a plain function, for models that have to be told what it is. */
export const memoryFunction = {
  name: "memory",
  description:
    "Your memory: text files under /memories that outlast this conversation. View /memories before you answer. If MEMORY.md is there, read it first and then only the entries that you need. Write down what is worth keeping, and correct what is out of date.",
  parameters: {
    type: "object",
    properties: {
      command: {
        type: "string",
        enum: ["view", "create", "str_replace", "insert", "delete", "rename"],
      },
      path: text("Starts with /memories. For every command but rename."),
      view_range: {
        type: "array",
        items: { type: "integer" },
        description: "view: the first and last line, from 1; -1 is the end.",
      },
      file_text: text("create: the text of a new file."),
      old_str: text("str_replace: text that occurs exactly once."),
      new_str: text("str_replace: what takes its place."),
      insert_line: { type: "integer", description: "insert: the line to add after; 0 is the top." },
      insert_text: text("insert: the text to add."),
      old_path: text("rename: from."),
      new_path: text("rename: to."),
    },
    required: ["command"],
  },
};

/** A call's arguments as they can be sent back. Servers refuse anything but a well-formed object. */
export function inputOf(json: string): object {
  try {
    const input: unknown = JSON.parse(json, (_, value: unknown) =>
      typeof value === "string" ? wellFormed(value) : value,
    );
    return typeof input === "object" && input !== null && !Array.isArray(input) ? input : {};
  } catch {
    return {};
  }
}
