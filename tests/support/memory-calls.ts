/** Paths that are outside /memories, or that some file system would take to be. */
export const badPaths = [
  "/memories/..",
  "/memories/a/../../x",
  "/memoriesX/a",
  "/memories/%2e%2e/x",
  "/memories\\..\\x",
  "",
  "/memories/a\0",
];

/** All six commands with `path` in each of their path fields. `file` is a file that exists. */
export const callsWith = (path, file) => [
  { command: "view", path },
  { command: "create", path, file_text: "x" },
  { command: "str_replace", path, old_str: "x", new_str: "y" },
  { command: "insert", path, insert_line: 0, insert_text: "x" },
  { command: "delete", path },
  { command: "rename", old_path: path, new_path: "/memories/moved" },
  { command: "rename", old_path: file, new_path: path },
];

/** A call of the memory tool, as a model makes it. */
export const toolCall = (id, input) => ({ id, name: "memory", arguments: JSON.stringify(input) });

export const create = (name, file_text = "x") => ({
  command: "create",
  path: `/memories/${name}`,
  file_text,
});
