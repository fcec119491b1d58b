// Starts the game.

import { element, fail, showProgress } from "./curtain.js";
import { releaseStaleLocks } from "./files.js";
import { keepFramesComing } from "./frames.js";
import start from "./game.js";
import { compile } from "./modules.js";
import { offerReader } from "./reader.js";
import { load } from "./storage.js";

/** The game has these gestures, and the browser keeps every other. */
function holdBackGestures() {
  const canvas = element("game");
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && ["s", "o"].includes(event.key);
    // F1 to F10 raise a hand. Ctrl+R still reloads.
    if (isShortcut || /^(Tab|\/|'|Backspace|F\d|F10)$/.test(event.key)) event.preventDefault();
  });
}

/** It waits for the first frame, so that it takes nothing from the first download. */
function keepForOffline() {
  // A page that is not secure, or whose storage is switched off, simply needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** It is not awaited: WebKit would end the page's loading before it ran a module that waits. */
async function launch() {
  try {
    const [module] = await Promise.all([compile(showProgress), releaseStaleLocks(), load()]);
    await start({ module_or_path: module });
  } catch (error) {
    fail("loading");
    throw error;
  }
}

document.body.dataset.started = "";
if (document.createElement("canvas").getContext("webgl2")) {
  holdBackGestures();
  keepFramesComing();
  offerReader();
  addEventListener("first-frame", keepForOffline);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail("stopped"));
  element("game").addEventListener("webglcontextlost", () => fail("stopped"));
  launch();
} else {
  fail("webgl");
}
