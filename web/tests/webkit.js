// Plays on the built site in WebKit, whose driver can do too little for the other tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "./browser.js";
import { pages, until } from "./engines.js";

test("a game begins, the computer answers, and a reload returns to it", async (t) => {
  const [site, page] = [await serve(), await (await pages(t))()];
  t.after(site.close);
  const find = (name, deed) =>
    until(name, async () => {
      assert.equal(await page.evaluate(() => document.getElementById("sentence").textContent), "");
      return page.evaluate(([name, deed]) => {
        const found = document.body.ariaBusy === "false" && document.querySelector(`#reader [aria-label${name}]`);
        if (found && deed) found[deed]();
        return Boolean(found);
      }, [name, deed]);
    });
  await page.goto(`${site.url}#game=seven-square`);
  await until("the game", () => page.evaluate(() => document.getElementById("curtain")?.hidden));
  await page.evaluate(() => document.getElementById("reader-switch").click());
  await find('="Play"', "click");
  await find('^="d4, empty"', "click");
  await find('*=", White stone"');
  await page.reload();
  await find('^="d4, Black stone"');
});
