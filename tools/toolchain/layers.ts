/** Checks the core's includes against the order of its folders in layers.json. */

interface Include {
  file: string;
  /** The header as the file spells it. */
  header: string;
  /** The header's path from the project's root. */
  path: string;
}

const layerOf = (path: string) => /^core\/(\w+)\//.exec(path)?.[1] ?? "";

/** The project's own headers that a file includes, and Emscripten's, which the core may not use. */
function includesOf(file: string, text: string): Include[] {
  const directive = /^\s*#\s*include\s*(?:"(.+?)"|<((?:emscripten|memory_lab\/|core\/).*?)>)/gm;
  return [...text.matchAll(directive)].map(([, quoted, angled]) => {
    const header = quoted ?? angled!;
    const path = header.startsWith("memory_lab/") ? `core/include/${header}` : header;
    return { file, header, path };
  });
}

/** The two sibling folders at which the paths part. A file and a folder beside it give none. */
function siblingFolders({ file, path }: Include): [string, string] | undefined {
  const from = file.split("/").slice(0, -1);
  const to = path.split("/").slice(0, -1);
  const depth = from.findIndex((name, place) => name !== to[place]);
  if (depth < 0 || depth >= to.length) return undefined;
  return [from.slice(0, depth + 1).join("/"), to.slice(0, depth + 1).join("/")];
}

/** Finds cycles by depth-first search. Each is a list of folders that ends where it begins. */
function folderCycles(includes: Include[]): string[][] {
  const uses = new Map<string, Set<string>>();
  for (const [from, to] of includes.map(siblingFolders).filter((pair) => pair !== undefined)) {
    uses.set(from, (uses.get(from) ?? new Set<string>()).add(to));
  }

  const cycles: string[][] = [];
  const visited = new Set<string>();
  const visit = (folder: string, trail: string[]): void => {
    if (trail.includes(folder)) cycles.push([...trail.slice(trail.indexOf(folder)), folder]);
    if (visited.has(folder)) return;
    visited.add(folder);
    for (const next of uses.get(folder) ?? []) visit(next, [...trail, folder]);
  };
  for (const folder of uses.keys()) visit(folder, []);
  return cycles;
}

/**
 * Returns a sentence for each fault in `sources`, which holds each file's text by its path.
 * A file may include its own layer and those before it, and subfolders may not form a cycle.
 */
export function layerFaults(layers: string[], sources: Record<string, string>): string[] {
  const placeOf = (path: string) => layers.indexOf(layerOf(path));
  const isAllowed = ({ file, path }: Include) =>
    placeOf(path) >= 0 && placeOf(path) <= placeOf(file);
  const includes = Object.entries(sources).flatMap(([file, text]) => includesOf(file, text));
  return [
    ...Object.keys(sources)
      .filter((file) => placeOf(file) < 0)
      .map((file) => `${file} is in no folder that layers.json lists.`),
    ...includes
      .filter((include) => !isAllowed(include))
      .map(({ file, header }) => `${file} may not include ${header}: see layers.json.`),
    ...folderCycles(includes.filter(isAllowed)).map(
      (cycle) => `These folders include each other: ${cycle.join(" -> ")}.`,
    ),
  ];
}
