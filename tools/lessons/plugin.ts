import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { readFolder } from "../../cli/lab-folder.js";
import { withoutLaterText } from "../../lib/lesson/later-text.js";
import type { Lab } from "../../lib/lesson/types.js";
import { LessonError, readLab, type Sources } from "../../lib/lesson/reader/index.js";
import { coreExcerpts } from "./excerpts.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const virtual = /^virtual:(sources|labs|first-lab|page-strings|lab\/[\w-]+)$/;
export const firstLab = "memory";

let excerpts: Sources | undefined;
const sources = () => (excerpts ??= coreExcerpts(root));

export async function builtInLab(name: string): Promise<Lab> {
  try {
    return readLab(await readFolder(join(root, "lab", name)), sources());
  } catch (error) {
    if (!(error instanceof LessonError)) throw error;
    throw new LessonError(
      error.mistakes.map((one) => ({ ...one, file: `lab/${name}/${one.file}` })),
    );
  }
}

export function labNames(): string[] {
  return readdirSync(join(root, "lab"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
}

/** Each lab comes when it is opened. The first lab leads the list. */
async function labList(): Promise<string> {
  const labs = await Promise.all(
    labNames().map(async (name) => ({ ...(await builtInLab(name)), name })),
  );
  const rank = ({ name, order = Infinity }: (typeof labs)[number]) =>
    name === firstLab ? -Infinity : order;
  const entries = labs
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name))
    .map(({ name, title }) => {
      const load = `async () => (await import("virtual:lab/${name}")).default`;
      return `{ id: "${name}", title: ${JSON.stringify(title)}, load: ${load} }`;
    });
  return `export default [${entries.join()}];`;
}

async function dataOf(name: string): Promise<Sources | Lab> {
  if (name === "sources") return sources();
  if (name === "first-lab") return withoutLaterText(await builtInLab(firstLab));
  return builtInLab(name.replace("lab/", ""));
}

/** The query makes second copies, so that the page's own chunks are not split to share them. */
function stringTable(): string {
  const folder = join(root, "web/kit/strings");
  const files = readdirSync(folder).map((name) => JSON.stringify(`${join(folder, name)}?table`));
  return `${files.map((file, index) => `import table${index} from ${file};`).join("\n")}
    export default { ${files.map((_, index) => `...table${index}`).join()} };`;
}

/** Compiles the modules in virtual.d.ts at build time, so that the page needs no parser. */
export function lessons(): Plugin {
  return {
    name: "lessons",
    resolveId: (id) => (virtual.test(id) ? `\0${id}` : undefined),
    async load(id) {
      const name = id.startsWith("\0") ? virtual.exec(id.slice(1))?.[1] : undefined;
      if (!name) return undefined;
      if (name === "labs") return labList();
      if (name === "page-strings") return stringTable();
      return `export default ${JSON.stringify(await dataOf(name))};`;
    },
  };
}
