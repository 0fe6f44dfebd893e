import { readFileSync } from "node:fs";
import { URL } from "node:url";

/** Each list runs from the lowest folder up. Folders in an inner list may not use each other. */
const layers = JSON.parse(readFileSync(new URL("layers.json", import.meta.url), "utf8"));

/** One rule for each folder: it may import from itself and from the folders before it. */
function directionRules(parent, order) {
  return order.flatMap((layer, place) =>
    [layer].flat().map((folder) => {
      const allowed = [folder, ...order.slice(0, place).flat()];
      return {
        name: "wrong-direction",
        comment: "A folder may import only from those that come before it in layers.json.",
        severity: "error",
        from: { path: `^${parent}${folder}/` },
        to: {
          path: `^${parent}[^/]+/`,
          pathNot: `^${parent}(${allowed.join("|")})/`,
          dependencyTypes: ["local"],
        },
      };
    }),
  );
}

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...directionRules("", layers.root),
    ...directionRules("lib/", layers.lib),
    ...directionRules("web/", layers.web),
    {
      name: "file-cycle",
      comment: "Move what both files need into a third, or describe it with a small interface.",
      severity: "error",
      from: {},
      to: { circular: true },
    },
    {
      name: "folder-cycle",
      comment: "Two folders may not depend on each other, even through different files.",
      severity: "error",
      scope: "folder",
      from: {},
      to: { circular: true },
    },
    {
      name: "unresolved",
      comment: "The other rules cannot check an import that leads to no file.",
      severity: "error",
      from: {},
      to: { path: "^\\.", couldNotResolve: true },
    },
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "(^|/)(node_modules|wasm/generated)/" },
  },
};
