import { fileURLToPath } from "node:url";

/** The built page. This code runs from dist/cli, and the page lies beside that. */
export const siteFolder = fileURLToPath(new URL(/* @vite-ignore */ "../site", import.meta.url));
