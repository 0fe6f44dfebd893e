declare module "virtual:cell-sandbox" {
  /** The frame's page, which lies beside the built scripts. */
  export const frameFile: string;
  export const frameScript: string;
  /** What a content security policy calls `frameScript`. */
  export const frameHash: string;
  export const workerScript: string;
}
