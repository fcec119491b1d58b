// Plays on the built site. A canvas has no buttons to find, so places are those of the two pages below.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { serve, Tab } from "./browser.js";
import { launch } from "./engines.js";

const DESKTOP = { viewport: { width: 1280, height: 720 }, permissions: ["clipboard-read", "clipboard-write"] };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PLACES = {
  g2: [1166, 440],
  g3: [608, 384],
  continue: [180, 637],
  menu: [1215, 32],
  share: [1142, 394],
  copyLink: [640, 245],
  save: [363, 375],
  browse: [867, 358],
  phoneStart: [323, 690],
  phoneCentre: [195, 393],
};

const [site, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([site.close(), browser.close()]));

/** A browser with nothing stored, which is closed with the test. */
async function visitor(t, device = DESKTOP) {
  const context = await browser.newContext(device);
  t.after(() => context.close());
  return context;
}

async function press(tab, ...names) {
  for (const name of names) await tab.click(...PLACES[name]);
}

/** Starts a game against the computer, picks a pawn on the flat board and moves it on the ring. */
async function openWithPawn(context, url = site.url) {
  const tab = await Tab.open(context, `${url}#game=torus`);
  await tab.key("Enter");
  await press(tab, "g2", "g3");
  return tab;
}

async function copyLink(tab) {
  await press(tab, "menu", "share", "copyLink");
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

async function downloadPgn(tab) {
  await tab.key("Control+s");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), press(tab, "save")]);
  return readFile(await download.path());
}

test("a game on the ring outlasts a reload, and travels by link and by file", async (t) => {
  const tab = await openWithPawn(await visitor(t));
  const played = await tab.actions(2);
  assert.equal(played[0], "g2g3");

  await tab.page.reload();
  await tab.rest();
  await press(tab, "continue");
  const [link, pgn] = [await copyLink(tab), await downloadPgn(tab)];
  assert.match(pgn.toString(), /1\. g3 \w/);
  assert.deepEqual(tab.errors, []);
  await tab.page.close();

  const friend = await Tab.open(await visitor(t), link.slice(0, -20));
  assert.deepEqual(await friend.games(), []);
  await friend.act((page) => page.goto(link));
  assert.deepEqual(await friend.actions(2), played);

  await friend.key("o");
  // The game does not rest while it waits for the file.
  await friend.act((page) => page.mouse.move(...PLACES.browse));
  const [chooser] = await Promise.all([friend.page.waitForEvent("filechooser"), friend.page.mouse.click(...PLACES.browse)]);
  const moves = pgn.toString().replace(/1\. g3 .*/, "1. Bxa7 Nxa7 *");
  await friend.act(() => chooser.setFiles({ name: "cup.pgn", mimeType: "text/plain", buffer: Buffer.from(moves) }));
  assert.match((await downloadPgn(friend)).toString(), /1\. Bxa7 Nxa7/);
  assert.deepEqual(friend.errors, []);
});

test("a second tab plays on in a copy, and the first tab's game stays as it is", async (t) => {
  const context = await visitor(t);
  const first = await openWithPawn(context);
  await first.actions(2);
  const [original] = await first.games();

  const second = await Tab.open(context, site.url);
  await press(second, "continue");
  await second.key("z");
  const games = await second.games();
  assert.equal(games.length, 2);
  assert.equal(games[0], original);
  assert.deepEqual([...first.errors, ...second.errors], []);
});

test("a game that does not fit into storage is stored once there is room", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(fillStorage);
  const tab = await openWithPawn(context);
  assert.deepEqual(await tab.games(), []);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.key("z");
  assert.equal((await tab.actions(1))[0], "g2g3");
  assert.deepEqual(tab.errors, []);
});

test("it plays on where storage is switched off", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  const tab = await openWithPawn(context);
  assert.match((await downloadPgn(tab)).toString(), /1\. g3/);
  assert.deepEqual(tab.errors, []);
});

test("after one visit a phone plays by touch, with the host gone", async (t) => {
  const [host, context] = await Promise.all([serve(), visitor(t, PHONE)]);
  const visit = await Tab.open(context, host.url);
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  await visit.page.close();
  host.close();

  const tab = await Tab.open(context, `${host.url}#game=seven-square`);
  await tab.tap(...PLACES.phoneStart);
  await tab.tap(...PLACES.phoneCentre);
  assert.equal((await tab.actions(2))[0], "d4");
  assert.deepEqual(tab.errors, []);
});

test("a browser without WebGL2 gets a sentence", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const tab = await Tab.open(context, site.url);
  assert.match(await tab.page.innerText("#sentence"), /needs WebGL2/);
});

test("the first move costs at most 10 MB", async (t) => {
  const host = await serve();
  t.after(host.close);
  const tab = await openWithPawn(await visitor(t), host.url);
  await tab.actions(2);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  const [{ startTime }] = await tab.page.evaluate(() => performance.getEntriesByName("first-frame").map((mark) => mark.toJSON()));
  t.diagnostic(`${host.sent()} bytes, and the first frame after ${Math.round(startTime)} ms`);
  assert.ok(host.sent() <= 10_000_000, `${host.sent()} bytes`);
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

test("full storage destroys no deleted game, and is told of each time", async (t) => {
  const tab = await openWithPawn(await visitor(t));
  await tab.actions(2);
  const binned = "fangyuan:file:/data/deleted/torus-1-0-0.ron";
  await tab.page.evaluate((key) => localStorage.setItem(key, `1\n${"x".repeat(5000)}`), binned);
  const isGuarded = () => tab.page.evaluate(() => window.onbeforeunload !== null);
  for (const grows of ["g2g4", "h2h3"]) {
    await tab.page.evaluate(fillStorage);
    await tab.key("z");
    await tab.key("/");
    for (const key of [...grows, "Enter"]) await tab.key(key);
    assert.ok(await isGuarded());
    assert.ok(await tab.page.evaluate((key) => localStorage.getItem(key), binned));
    await tab.page.evaluate(() => Object.keys(localStorage).filter(Number).forEach((key) => localStorage.removeItem(key)));
    await tab.key("z");
    await tab.key("y");
    assert.ok(!(await isGuarded()));
  }
  assert.deepEqual(tab.errors, []);
});

test("a link takes its game over from the tab that has it, and adds no other", async (t) => {
  const context = await visitor(t);
  const first = await openWithPawn(context);
  const played = await first.actions(2);
  const second = await Tab.open(context, await copyLink(first));
  await first.key("z");
  assert.equal((await second.games()).length, 1);
  assert.match((await second.games())[0], /undone: 0/);
  await second.key("z");
  assert.match((await second.games())[0], new RegExp(`undone: ${played.length}`));
  assert.deepEqual([...first.errors, ...second.errors], []);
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
  await tab.key("Enter");
  await tab.key("/");
  for (const key of "g2g3") await tab.key(key);
  await tab.page.keyboard.press("Enter");
  await tab.page.evaluate(() => window.hide());
  const hasReply = () => Object.values(localStorage).some((text) => text.split("Act(").length > 2);
  await tab.page.waitForFunction(hasReply, null, { polling: 200 });
  assert.deepEqual(tab.errors, []);
});

test("a phone scrolls the tour's board out of the window", async (t) => {
  const phone = { ...PHONE, viewport: { width: 390, height: 720 } };
  const tab = await Tab.open(await visitor(t, phone), `${site.url}#tour=bishop`);
  await tab.act((page) => page.mouse.move(8, 700));
  for (let turn = 0; turn < 6; turn++) await tab.act((page) => page.mouse.wheel(0, 85));
  assert.equal(await tab.page.innerText("#sentence"), "");
  assert.deepEqual(tab.errors, []);
});
