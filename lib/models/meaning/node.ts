export const inNode = typeof process === "object" && Boolean(process.versions?.node);

interface NodeModules {
  "fs/promises": typeof import("node:fs/promises");
  os: typeof import("node:os");
  path: typeof import("node:path");
  url: typeof import("node:url");
}

/** One of Node's own modules, reached in a way that a bundler for browsers leaves alone. */
export function fromNode<Name extends keyof NodeModules>(name: Name): NodeModules[Name] {
  return process.getBuiltinModule(name);
}
