// The server of one test: the release build, and whatever the test adds to it.

import { readdirSync, readFileSync } from 'node:fs';
import { serve } from '../../../scripts/browser/launch.js';

/** The scripts that tests import in the page. */
const HELPERS = ['pilot.js', 'layers.js'].map((name) => [
  `/${name}`,
  readFileSync(new URL(`../../../scripts/browser/${name}`, import.meta.url)),
]);

/** Tests of sound import these as they are written. */
const SOUND_SOURCES = readdirSync('www', { recursive: true }).filter((file) => /^sound.+\.js$/.test(file));

/** The system gives a free port out again, and the browser would still hold an earlier test's saves for it. */
const usedOrigins = new Set();

export class Site {
  /** Sent with every response. */
  headers = {};
  /** Where the build is served. */
  folder = '/';
  /** The paths that have been asked for. */
  requests = [];
  /** The responses that have neither ended nor been given up. */
  unfinished = new Set();
  #files = new Map();
  #server;

  static async start() {
    const site = new Site();
    site.#server = await serve((request, response, next) => site.#respond(request, response, next));
    if (usedOrigins.has(site.#server.url)) {
      site.close();
      return Site.start();
    }
    usedOrigins.add(site.#server.url);
    for (const [path, body] of HELPERS) site.add(path, { type: 'text/javascript', body });
    for (const file of SOUND_SOURCES) {
      site.add(`/${file}`, { type: 'text/javascript', body: readFileSync(`www/${file}`) });
    }
    site.add('/favicon.ico', { status: 204 });
    return site;
  }

  url(path) {
    return new URL(path, this.#server.url).href;
  }

  /** Serves `body` at `path`, in place of any file of the build. A promise for it delays the answer. */
  add(path, { body = '', type = 'text/html; charset=utf-8', status = 200, headers }) {
    this.#files.set(path, { body, status, headers: { 'Content-Type': type, ...headers } });
  }

  remove(path) {
    this.#files.delete(path);
  }

  close() {
    this.#server.close();
  }

  async #respond(request, response, next) {
    this.requests.push(request.url);
    this.unfinished.add(response.on('close', () => this.unfinished.delete(response)));
    response.setHeaders(new Map(Object.entries(this.headers)));
    const file = this.#files.get(request.url);
    if (file) return response.writeHead(file.status, file.headers).end(await file.body);
    if (!request.url.startsWith(this.folder)) return response.writeHead(404).end();
    request.url = request.url.slice(this.folder.length - 1);
    next();
  }
}
