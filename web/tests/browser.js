// Serves the built site from a folder, as a plain host would, and drives it in headless Chromium.


import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { PATIENCE } from "./engines.js";

const SITE = new URL("../../dist/site/", import.meta.url);
const FOLDER = "/fangyuan/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };


/** Like most hosts, it tells a browser when the copy that it has is still good. */
export async function serve() {
  let bytes = 0;
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, SITE).pathname.slice(FOLDER.length) || "index.html";
    const body = await readFile(new URL(name, SITE)).catch(() => undefined);
    if (!body) return response.writeHead(404).end();
    const etag = `"${body.length}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    bytes += body.length;
    response.writeHead(200, { etag, "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, close, sent: () => bytes };
}

/** A tab of the game. `errors` gathers what its console complains of. */
export class Tab {
  errors = [];

  static async open(context, url) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(PATIENCE);
    tab.page.on("console", (message) => message.type() === "error" && tab.errors.push(message.text()));
    tab.page.on("pageerror", (error) => tab.errors.push(error.stack));
    await tab.page.goto(url);
    await tab.rest();
    return tab;
  }

  async rest() {
    await this.page.waitForFunction(() => document.body.ariaBusy === "false" || document.querySelector("#sentence").innerText);
  }

  /** Does something, and waits until the game has come to rest after it. */
  async act(deed) {
    await this.page.evaluate(() => (document.body.ariaBusy = "true"));
    await deed(this.page);
    // A tap is two events, and the game may rest between them.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await this.rest();
  }

  async click(x, y) {
    await this.act((page) => page.mouse.move(x, y));
    await this.act((page) => page.mouse.click(x, y));
  }

  tap(x, y) {
    return this.act((page) => page.touchscreen.tap(x, y));
  }

  key(name) {
    return this.act((page) => page.keyboard.press(name));
  }

  /** The texts of the saved games, the oldest first. */
  games() {
    return this.page.evaluate(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith("fangyuan:file:/data/games/"));
      return keys.map((key) => localStorage.getItem(key)).sort();
    });
  }

  /** Waits until the latest saved game has this many actions, and returns them. */
  async actions(count) {
    for (;;) {
      const actions = [...((await this.games()).at(-1) ?? "").matchAll(/Act\("(.*?)"\)/g)].map((match) => match[1]);
      if (actions.length >= count) return actions;
      await this.page.waitForFunction(() => new Promise(requestAnimationFrame));
    }
  }
}
