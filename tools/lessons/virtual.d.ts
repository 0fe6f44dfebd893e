declare module "virtual:lab/*" {
  const lab: import("../../lesson/types.js").Lab;
  export default lab;
}

declare module "virtual:sources" {
  const sources: import("../../lesson/reader/index.js").Sources;
  export default sources;
}

/** The labs in lab/. An id is a folder's name. */
declare module "virtual:labs" {
  const labs: {
    id: string;
    title: string;
    load(): Promise<import("../../lesson/types.js").Lab>;
  }[];
  export default labs;
}

/** Every string of the page, in one table. */
declare module "virtual:page-strings" {
  const strings: Record<string, string>;
  export default strings;
}
