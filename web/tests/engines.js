// One way to work a page in three engines: Chromium and Firefox through Playwright, and WebKit through WebDriver.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

export const ENGINE = process.env.ENGINE ?? "chromium";
/** A software renderer on a busy machine takes seconds over a frame. */
export const PATIENCE = Number(process.env.PATIENCE ?? 240_000);

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

/** Asks again and again, until there is an answer. */
export async function until(what, ask) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await pause(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`This never came about: ${what}`);
}

/** The system's own Chromium or Firefox. BROWSER names one that is not on the path. */
export function launch() {
  if (ENGINE === "firefox") {
    const executablePath = process.env.BROWSER ?? onPath("firefox-esr");
    // Without a display Firefox has no WebGL. Playwright is pinned, since later ones need commands that Firefox ESR lacks.
    return firefox.launch({ channel: "moz-firefox", executablePath, headless: false, firefoxUserPrefs: { "webgl.force-enabled": true } });
  }
  const executablePath = process.env.BROWSER ?? process.env.CHROMIUM ?? onPath("chromium");
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

/** Returns a function that opens a page which shares nothing with the others, and is closed with the test. */
export async function pages(t) {
  if (ENGINE === "webkit") return () => webkitPage(t);
  const browser = await launch();
  t.after(() => browser.close());
  return async (locale = "en-GB") => {
    const page = await (await browser.newContext({ viewport: { width: 375, height: 553 }, locale })).newPage();
    page.setDefaultTimeout(PATIENCE);
    return page;
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The few of a Playwright page's methods that the tests use. */
async function webkitPage(t) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const call = async (path, body, method = "POST") => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until("WebKit's driver", () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
  const { sessionId } = await call("", { capabilities: {} });
  const ask = (path, body = {}) => call(`/${sessionId}/${path}`, body);
  t.after(() => call(`/${sessionId}`, undefined, "DELETE").finally(() => driver.kill()));
  /** The page is redrawn with each message, so an element may go between finding and using it. */
  const use = (selector, deed, body) =>
    until(selector, async () => {
      const element = await ask("element", { using: "css selector", value: selector }).catch(() => undefined);
      return element && ask(`element/${Object.values(element)[0]}/${deed}`, body).then(() => true, () => false);
    });
  return {
    goto: (url) => ask("url", { url }),
    reload: () => ask("refresh"),
    click: (selector) => use(selector, "click"),
    fill: (selector, text) => use(selector, "value", { text }),
    evaluate: (script, argument) => ask("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    keyboard: { press: (value) => ask("actions", { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: value === "Enter" ? "\uE007" : value })) }] }) },
  };
}
