import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { readLab } from "../../lesson/reader/index.js";
import { coreExcerpts, coreFiles } from "./excerpts.js";
import { readFolder } from "./read-folder.js";

const repository = fileURLToPath(new URL("../..", import.meta.url));

/** Compiles `virtual:lab/NAME` and `virtual:sources` at build time, so the page needs no parser. */
export function lessons(root = repository): Plugin {
  return {
    name: "lessons",
    resolveId: (id) => (/^virtual:(sources|lab\/[\w-]+)$/.test(id) ? `\0${id}` : undefined),
    load(id) {
      const name = /^\0virtual:(sources|lab\/[\w-]+)$/.exec(id)?.[1];
      if (!name) return undefined;
      for (const file of coreFiles(root)) this.addWatchFile(join(root, file));
      const sources = coreExcerpts(root);
      if (name === "sources") return `export default ${JSON.stringify(sources)};`;

      const files = readFolder(join(root, name));
      for (const file of Object.keys(files)) this.addWatchFile(join(root, name, file));
      return `export default ${JSON.stringify(readLab(files, sources))};`;
    },
  };
}
