declare module "virtual:lab/*" {
  const lab: import("../../lib/lesson/types.js").Lab;
  export default lab;
}

declare module "virtual:sources" {
  const sources: import("../../lib/lesson/reader/index.js").Sources;
  export default sources;
}

/** The first lab as the first load holds it: see lib/lesson/later-text.ts. */
declare module "virtual:first-lab" {
  const lab: import("../../lib/lesson/types.js").Lab;
  export default lab;
}

/** The labs in lab/, in the suggested order. An id is a folder's name. */
declare module "virtual:labs" {
  const labs: {
    id: string;
    title: string;
    load(): Promise<import("../../lib/lesson/types.js").Lab>;
  }[];
  export default labs;
}

/** Every string of the page, in one table. */
declare module "virtual:page-strings" {
  const strings: Record<string, string>;
  export default strings;
}
