// Real browser pages play at the real game's table. scripts/test-phones runs this on a display of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { ENGINE, pages, until } from "./engines.js";

const COMMAND = JSON.parse(process.env.FANGYUAN_COMMAND);
const ADDRESS = `${process.env.FANGYUAN_ADDRESS ?? "127.0.0.1"}:0`;

function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), "fangyuan-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "settings.ron"), "(format: 1, window: (1024, 640), quality: Low, reduced_motion: true, music: 0)");
  return folder;
}

async function host(t, folder, flags) {
  const args = [...COMMAND.slice(1), "--data-dir", folder, "--host", ADDRESS, ...flags.split(" ").filter(Boolean)];
  const game = spawn(COMMAND[0], args, { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => game.kill());
  const [url] = await once(createInterface(game.stdout), "line");
  return { game, url };
}

/** The actions of the game on disk. */
function saved(folder) {
  const names = readdirSync(folder).includes("games") ? readdirSync(join(folder, "games")).filter((name) => name.endsWith(".ron")) : [];
  return names.flatMap((name) => [...readFileSync(join(folder, "games", name), "utf8").matchAll(/Act\("(.*?)"\)/g)].map((match) => match[1]));
}

const text = (page, id) => page.evaluate((id) => document.getElementById(id)?.textContent, id);
const reads = (page, pattern) => until(`a title like ${pattern}`, async () => pattern.test(await text(page, "title")));

async function sit(page, url, name, place, tab) {
  await page.goto(url);
  await page.fill("#name", name);
  if (tab) await page.click(`#tab-${tab}`);
  await page.click(`[id="place-0 ${place}"]`);
  await page.click("#sit");
  await until("a board", () => page.evaluate(() => document.querySelector(".board") !== null));
  return page;
}

/** Touches each point once the page offers it. */
async function touch(page, ...points) {
  for (const point of points) await page.click(`#point-${point}.movable, #point-${point}.target`);
}

async function press(page, id) {
  await page.click(`[id="button-${id}"]`);
}

test("ten phones finish a game of Battle Group Chess, and one reloads in its turn", { skip: ENGINE === "webkit" && "its driver has one page" }, async (t) => {
  const [folder, open, seats] = [dataFolder(), await pages(t), {}];
  const { url } = await host(t, folder, "--game battle-group --set hands=1 --first phone --second phone");
  for (const [side, colour] of [["First", "White"], ["Second", "Black"]]) {
    for (const role of ["master", "pioneer", "shooter", "rider", "guardian"]) {
      seats[`${colour} ${role}`] = await sit(await open(), url, `<i>${role}`, `${side} ${role}`, colour);
    }
  }
  const turns = `@pioneer e2e4, @pioneer e7e5, @rider g1f3, @rider b8c6, @shooter f1c4, @shooter f8c5, @guardian h1g1, !guardian a8b8,
    @rider f3e5, @pioneer a7a6, d1h5, @pioneer a6a5, h5f7`.split(/,\s*/);
  for (const [index, turn] of turns.entries()) {
    const [move, call] = turn.split(" ").reverse();
    const [master, mover] = ["master", call?.slice(1) ?? "master"].map((role) => seats[`${index % 2 ? "Black" : "White"} ${role}`]);
    await reads(master, /Your move/);
    if (call) await press(call[0] === "@" ? master : mover, call);
    await reads(mover, /Your move/);
    if (move === "g1f3") await mover.reload();
    await touch(mover, move.slice(0, 2), move.slice(2));
  }
  for (const [name, page] of Object.entries(seats)) await reads(page, name.startsWith("White") ? /You win/ : /White wins/);
  await until("the saved game", () => saved(folder).join(" ") === turns.join(" "));
});

test("a phone plays a game to its end, and finds its seat again after the host is killed", async (t) => {
  const [folder, page] = [dataFolder(), await (await pages(t))()];
  const { game, url } = await host(t, folder, "--game shape --set size=12 --first phone --second 3");
  await sit(page, url, "<img src=x>", "First solo");
  
  for (let turn = 0; !/win/.test(await text(page, "title")); turn++) {
    const offered = () => page.evaluate(() => (/win/.test(document.title) ? "over" : document.querySelector(".target")?.id.slice(6)));
    const [point, stamp] = [await until("a turn", offered), await page.evaluate(() => document.body.dataset.stamp)];
    if (point === "over") break;
    // The board is large, so a touch is confirmed.
    await touch(page, point);
    await press(page, "confirm");
    await until("the answer", async () => (await page.evaluate(() => document.body.dataset.stamp)) !== stamp);
    if (turn === 1) {
      await reads(page, /Your move/);
      await until("the saved game", () => saved(folder).length >= 4);
      game.kill("SIGKILL");
      await until("the loss", () => page.evaluate(() => !document.getElementById("offline").hidden));
      assert.equal((await host(t, folder, "")).url, url);
      await until("the seat", () => page.evaluate(() => document.getElementById("offline").hidden && document.body.className === "turn"));
    }
  }
  assert.deepEqual(await page.evaluate(() => [document.images.length, document.documentElement.scrollHeight <= innerHeight]), [0, true]);
  assert.match(await page.evaluate(() => document.querySelectorAll(".side")[1].textContent), /<img src=x>/);
});

test("the code on the screen leads to the crowd, in the phone's own language", { skip: ENGINE !== "chromium" && "once is enough" }, async (t) => {
  const folder = dataFolder();
  const { url } = await host(t, folder, "--game torus --first crowd --second 1");
  const scan = () => execFileSync("bash", ["-c", "import -window root png:- | zbarimg --quiet --raw - || true"], { encoding: "utf8" }).trim();
  const scanned = await until("a QR code", scan);
  assert.equal(scanned, url);
  const page = await (await pages(t))("zh-CN");
  await page.goto(scanned);
  await reads(page, /轮到大家走/);
  await touch(page, "g2", "g3");
  await until("the crowd's move", () => saved(folder)[0] === "g2g3");
});
