// A static server on the loopback address, which puts the site under a sub-path as GitHub Pages does.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";

import { lookup, mimes } from "mrmime";

const SUB_PATH = "/museum/gabata/";

mimes.html = "text/html; charset=utf-8";

export async function serveSite() {
  /** @type {Map<string, { body: string, headers?: Record<string, string> }>} */
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname === SUB_PATH ? "index.html" : basename(pathname);
    site.requests.push(name);
    if (site.stalls(name)) return;
    const file = pathname.startsWith(SUB_PATH) && readFile(join(site.folderOf(name), name)).catch(() => undefined);
    const { body, headers } = pages.get(pathname) ?? { body: await file };
    response.writeHead(body ? 200 : 404, { "content-type": lookup(name) ?? "text/plain", ...headers });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  const site = {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    /** @type {(file: string) => string} */
    folderOf: () => "dist",
    /** @type {(file: string) => boolean} whether a request for it is never answered */
    stalls: () => false,
    /** @type {string[]} the files that have been asked for */
    requests: [],
    /**
     * Serves a host's file, from another origin than the site's unless `sameOrigin`, and gives its address.
     * @param {string} name
     * @param {string} body
     * @param {{ headers?: Record<string, string>, sameOrigin?: boolean }} [options]
     */
    host(name, body, { headers, sameOrigin } = {}) {
      pages.set(`/${name}`, { body, headers });
      return `http://${sameOrigin ? "127.0.0.1" : "localhost"}:${port}/${name}`;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
