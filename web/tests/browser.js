// Serves the built site from a folder, as a plain host would, and works it as a player would.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { PATIENCE, until } from "./engines.js";

const SITE = new URL("../../dist/site/", import.meta.url);
const FOLDER = "/fangyuan/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** Like most hosts, it tells a browser when the copy that it has is still good. It has no file that `lacks` matches. */
export async function serve(lacks = /^$/) {
  let bytes = 0;
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, SITE).pathname.slice(FOLDER.length) || "index.html";
    const body = await readFile(new URL(name, SITE)).catch(() => undefined);
    if (!body || lacks.test(name)) return response.writeHead(404).end();
    const etag = `"${body.length}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    bytes += body.length;
    response.writeHead(200, { etag, "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, close, sent: () => bytes };
}

/** In the page: every stored file, as a new tab would find it. */
async function storedFiles() {
  const ask = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const logged = Object.entries(localStorage).map(([key, entry]) => [key.replace("fangyuan:file:", ""), entry]);
  const database = await ask(indexedDB.open("fangyuan"));
  const store = database.transaction("files").objectStore("files");
  const [paths, entries] = await Promise.all([ask(store.getAllKeys()), ask(store.getAll())]);
  database.close();
  return Object.fromEntries([...paths.map((path, index) => [path, entries[index]]), ...logged]);
}

/** A tab of the game. Its widgets are found as a screen reader finds them. `errors` gathers what its console complains of. */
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
    await tab.page.evaluate(() => document.querySelector("#reader-switch").click());
    return tab;
  }

  rest() {
    return until("rest", () => this.page.evaluate(() => document.body.ariaBusy === "false" || document.querySelector("#sentence").innerText));
  }

  /** Does something, and waits until the game has come to rest after it. */
  async act(deed) {
    await this.page.evaluate(() => (document.body.ariaBusy = "true"));
    await deed(this.page);
    // A tap is two events, and the game may rest between them.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await this.rest();
  }

  /** Waits for the widget or the words that begin so, and returns their middle. */
  find(name) {
    const middle = (name) => {
      const words = (it) => it.ariaLabel ?? (it.children.length ? "" : it.textContent);
      const all = [...document.querySelectorAll("#reader div:not([role=dialog], [role=group])")];
      const box = (all.find((it) => words(it) === name) ?? all.find((it) => words(it).startsWith(name)))?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    return until(`“${name}”`, () => this.page.evaluate(middle, name));
  }

  async press(...names) {
    for (const name of names) {
      await this.find(name);
      await this.rest();
      const [x, y] = await this.find(name);
      await this.act((page) => page.mouse.move(x, y));
      await this.act((page) => page.mouse.click(x, y));
    }
  }

  key(name) {
    return this.act((page) => page.keyboard.press(name));
  }

  /** Presses a button that asks for a file. The game does not rest until it has one. */
  async choose(button, name, buffer) {
    const [x, y] = await this.find(button);
    await this.act((page) => page.mouse.move(x, y));
    await Promise.all([this.page.waitForEvent("filechooser"), this.page.mouse.click(x, y)]);
    await this.page.setInputFiles("input[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(buffer) });
  }

  /** The text of the file that a button downloads. */
  async download(button) {
    await this.page.evaluate(() => {
      const create = URL.createObjectURL;
      window.downloaded = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob.text()), create(blob))));
    });
    await this.press(button);
    return this.page.evaluate(() => window.downloaded);
  }

  /** The texts of the saved games, the oldest first. */
  async games() {
    const files = Object.entries(await this.page.evaluate(storedFiles));
    return files.filter(([path, entry]) => path.startsWith("/data/games/") && entry.includes("\n")).map(([, entry]) => entry).sort();
  }

  /** Waits until the latest saved game has this many actions, and returns them. */
  actions(count) {
    return until(`${count} actions`, async () => {
      const actions = [...((await this.games()).at(-1) ?? "").matchAll(/Act\("(.*?)"\)/g)].map((match) => match[1]);
      return actions.length >= count && actions;
    });
  }
}
