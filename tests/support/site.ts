import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const siteFolder = fileURLToPath(new URL("../../dist/site", import.meta.url));

interface Serving {
  folder?: string;
  intercept?: (request: IncomingMessage, response: ServerResponse) => unknown;
}

/** Serves the built site on loopback. `intercept` may answer a request itself, by returning true. */
export async function serveSite({ folder = siteFolder, intercept }: Serving = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer(
    (request, response) => intercept?.(request, response) || files(request, response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
