// Plays on the built site, in Chromium or Firefox.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { serve, Tab } from "./browser.js";
import { ENGINE, launch, until } from "./engines.js";

const DESKTOP = { viewport: { width: 1000, height: 600 } };
const PHONE = { viewport: { width: 375, height: 553 } };
const SAMPLES = new URL("../../crates/store/tests/samples/format-1/", import.meta.url);
const ONLY_CHROMIUM = { skip: ENGINE !== "chromium" && "its driver cannot do this" };

const [site, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([site.close(), browser.close()]));

/** A browser with nothing stored, which is closed with the test. */
async function visitor(t, device = DESKTOP) {
  const context = await browser.newContext(device);
  t.after(() => context.close());
  return context;
}

/** Starts a game against the computer, and moves a pawn on the ring. */
async function openWithPawn(context, url = site.url) {
  const tab = await Tab.open(context, `${url}#game=torus`);
  await tab.press("Play", "g2,", "g3,");
  return tab;
}

/** A page that may not write to the clipboard shows the text instead. */
async function copyLink(tab) {
  await tab.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await tab.press("Menu", "Share and review", "Copy a link");
  await until("the notice to go", () => tab.page.evaluate(() => !/copied/.test(document.querySelector("#reader").textContent)));
  const link = await tab.page.inputValue("#copy[open] textarea");
  await tab.page.click("#copy-button");
  return link;
}

async function downloadPgn(tab) {
  await tab.page.focus("#game");
  await tab.key("Control+s");
  return tab.download("Save");
}

test("a game on the ring is where it was after a reload, and travels by link and by file", async (t) => {
  const tab = await openWithPawn(await visitor(t));
  const played = await tab.actions(2);
  assert.equal(played[0], "g2g3");

  await tab.page.reload();
  await tab.find("g3, White pawn");
  const [link, pgn] = [await copyLink(tab), await downloadPgn(tab)];
  assert.match(pgn, /1\. g3 \w/);
  assert.deepEqual(tab.errors, []);
  await tab.page.close();

  const friend = await Tab.open(await visitor(t), link.slice(0, -20));
  assert.deepEqual(await friend.games(), []);
  await friend.act((page) => page.evaluate((link) => (location.href = link), link));
  assert.deepEqual(await friend.actions(2), played);

  await friend.key("o");
  await friend.choose("Browse…", "cup.pgn", pgn.replace(/1\. g3 .*/, "1. Bxa7 Nxa7 *"));
  await friend.find("a7, Black knight");
  assert.match(await downloadPgn(friend), /1\. Bxa7 Nxa7/);
  assert.deepEqual(friend.errors, []);
});

test("Back closes a dialog and then leaves the screen, and a screen reader can play", async (t) => {
  const tab = await Tab.open(await visitor(t, PHONE), `${site.url}#lesson=shape`);
  await tab.press("Menu");
  await tab.act((page) => page.evaluate(() => history.back()));
  assert.equal(await tab.page.locator("[role=dialog]").count(), 0);
  await tab.page.reload();
  await tab.find("Hint");
  await tab.rest();
  await tab.act((page) => page.evaluate(() => history.back()));
  for (const name of ["Seven-Square", "New game", "Play", "d4, empty"]) {
    await tab.find(name);
    await tab.act((page) => page.locator(`#reader [aria-label^="${name}"]:not([role=dialog])`).last().dispatchEvent("click"));
  }
  assert.equal((await tab.actions(2))[0], "d4");
  await until("an announcement", async () => /puts a stone/.test(await tab.page.textContent("#announcements")));
  assert.deepEqual(tab.errors, []);
});

test("a second tab plays on in a copy, and a link takes the game over", async (t) => {
  const context = await visitor(t);
  const first = await openWithPawn(context);
  await first.actions(2);
  const [[original], link] = [await first.games(), await copyLink(first)];
  const second = await Tab.open(context, site.url);
  await second.press("Continue");
  await second.key("z");
  assert.deepEqual([(await second.games()).length, (await second.games())[0]], [2, original]);
  await second.page.close();

  const third = await Tab.open(context, link);
  await first.page.bringToFront();
  await first.find("New game");
  assert.equal((await third.games()).length, 2);
  assert.deepEqual([...first.errors, ...second.errors, ...third.errors], []);
});

test("the last release's storage moves to IndexedDB, even if the first try is cut short", async (t) => {
  const [context, game] = [await visitor(t), await readFile(new URL("torus.ron", SAMPLES), "utf8")];
  const page = await context.newPage();
  await page.goto(`${site.url}licences.txt`);
  const key = "fangyuan:file:/data/games/torus-1-0-0.ron";
  await page.evaluate(([key, game]) => localStorage.setItem(key, `1700000000000\n${game}`), [key, game]);
  await page.addInitScript(() => (IDBObjectStore.prototype.put = function () { this.transaction.abort(); }));
  await page.goto(site.url);
  await until("the first try", () => page.evaluate(() => document.body.ariaBusy === "false"));
  assert.ok(await page.evaluate((key) => localStorage.getItem(key), key));
  await page.close();

  const tab = await Tab.open(context, site.url);
  assert.equal(await tab.page.evaluate((key) => localStorage.getItem(key), key), null);
  assert.deepEqual(await tab.games(), [`1700000000000\n${game}`]);
  await tab.press("Library");
  await tab.find("Spacious Torus Chess");
});

const GAME = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 *\n\n";

test("a long import has a bar that can cancel it", async (t) => {
  const tab = await Tab.open(await visitor(t), site.url);
  await tab.key("o");
  // So many that it cannot end within the few frames that a press takes.
  await tab.choose("Browse…", "many.pgn", GAME.repeat(60_000));
  await tab.find("Reading games");
  await tab.page.locator('#reader [aria-label="Cancel"]').dispatchEvent("click");
  await tab.find("The import was cancelled");
  await tab.rest();
  const kept = (await tab.games()).length;
  assert.ok(kept > 0 && kept < 60_000, `${kept} games`);
});

test("6,000 games are imported, and a backup carries them to another browser", async (t) => {
  const tab = await Tab.open(await visitor(t), site.url);
  await tab.key("o");
  await tab.choose("Browse…", "all.pgn", `${GAME.repeat(6000)}1. e5 *`);
  await until("the import", async () => (await tab.games()).length === 6000);
  await tab.find("Games");
  await tab.press("Games", "Menu", "Back up and restore");
  const backup = await tab.download("Back up");
  await tab.page.close();

  const other = await Tab.open(await visitor(t), site.url);
  await other.press("Menu", "Back up and restore");
  await other.choose("Browse…", "backup.json", backup);
  await other.find("Restored");
  await until("the games", async () => (await other.games()).length === 6000);
});

/** Leaves no room in storage, as another site on the same host might. */
function fillStorage() {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`${size}`, (localStorage.getItem(`${size}`) ?? "") + "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}

test("when both kinds of storage are full, the page is guarded until the game is stored", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(fillStorage);
  await context.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...what) {
      return window.hasRoom ? put.apply(this, what) : this.transaction.abort();
    };
  });
  const tab = await openWithPawn(context);
  const isGuarded = () => tab.page.evaluate(() => window.onbeforeunload !== null);
  await tab.find("This browser’s storage is full");
  assert.deepEqual([await tab.games(), await isGuarded()], [[], true]);
  await tab.page.evaluate(() => (window.hasRoom = true));
  await tab.key("z");
  assert.equal((await tab.actions(1))[0], "g2g3");
  await until("the guard to go", async () => !(await isGuarded()));
});

test("it plays on where storage is switched off", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    ["localStorage", "sessionStorage", "indexedDB"].forEach((name) => Object.defineProperty(window, name, { get: refuse }));
  });
  const tab = await openWithPawn(context);
  assert.match(await downloadPgn(tab), /1\. g3/);
  assert.deepEqual(tab.errors, []);
});

test("after one visit a phone plays by touch, with the host gone", ONLY_CHROMIUM, async (t) => {
  const [host, context] = await Promise.all([serve(), visitor(t, { ...PHONE, hasTouch: true, isMobile: true, deviceScaleFactor: 2 })]);
  const visit = await Tab.open(context, host.url);
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  await visit.page.close();
  host.close();

  const tab = await Tab.open(context, `${host.url}#game=seven-square`);
  for (const name of ["Play", "d4,"]) {
    const [x, y] = await tab.find(name);
    await tab.act((page) => page.touchscreen.tap(x, y));
  }
  assert.equal((await tab.actions(2))[0], "d4");
  assert.deepEqual(tab.errors, []);
});

test("a name is typed with an input method, and a Chinese font that fails is told of in English", ONLY_CHROMIUM, async (t) => {
  const host = await serve(/chinese/);
  t.after(host.close);
  const context = await visitor(t, { ...DESKTOP, locale: "zh-CN" });
  const tab = await Tab.open(context, host.url);
  await tab.find("The Chinese font could not be loaded");
  await tab.press("Library", "Search");
  const session = await context.newCDPSession(tab.page);
  await tab.act(() => session.send("Input.imeSetComposition", { text: "wang", selectionStart: 4, selectionEnd: 4 }));
  await tab.act(() => session.send("Input.insertText", { text: "王芳" }));
  for (const key of ["a", "b", "Backspace"]) await tab.key(key);
  assert.equal(await tab.page.textContent("#reader [role=textbox]"), "王芳a");
});

test("a browser without WebGL2 gets a sentence", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const tab = await Tab.open(context, site.url);
  assert.match(await tab.page.innerText("#sentence"), /needs WebGL2/);
});

test("the first move costs at most 7 MB", async (t) => {
  const host = await serve();
  t.after(host.close);
  const tab = await openWithPawn(await visitor(t), host.url);
  await tab.actions(2);
  await until("the service worker", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const startTime = await tab.page.evaluate(() => performance.getEntriesByName("first-frame")[0].startTime);
  t.diagnostic(`${host.sent()} bytes, and the first frame after ${Math.round(startTime)} ms`);
  assert.ok(host.sent() <= 7_000_000, `${host.sent()} bytes`);
});

test("the computer replies in a hidden tab", async (t) => {
  const context = await visitor(t);
  // A headless page is never hidden, so this does to it what a browser does to one that is.
  await context.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    let isHidden = false;
    Object.defineProperty(document, "hidden", { get: () => isHidden });
    Object.defineProperty(document, "visibilityState", { get: () => (isHidden ? "hidden" : "visible") });
    window.requestAnimationFrame = (callback) => request((time) => isHidden || callback(time));
    window.hide = () => {
      isHidden = true;
      document.dispatchEvent(new Event("visibilitychange"));
    };
  });
  const tab = await Tab.open(context, `${site.url}#game=torus`);
  await tab.press("Play");
  await tab.key("/");
  for (const key of "g2g3") await tab.key(key);
  await tab.page.keyboard.press("Enter");
  await tab.page.evaluate(() => window.hide());
  await tab.actions(2);
  assert.deepEqual(tab.errors, []);
});
