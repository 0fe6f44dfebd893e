declare module "virtual:lab/*" {
  const lab: import("../../lesson/types.js").Lab;
  export default lab;
}

declare module "virtual:sources" {
  const sources: import("../../lesson/reader/index.js").Sources;
  export default sources;
}
