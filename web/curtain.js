// What covers the game while it loads, once it has failed, and when it may not copy.

const SENTENCES = {
  webgl: [
    "Fangyuan needs WebGL2, which this browser lacks or has switched off. Try another browser, or switch on its hardware acceleration.",
    "方圆需要 WebGL2，而这个浏览器不支持或已将它关闭。请换一个浏览器，或打开硬件加速。",
  ],
  loading: [
    "Fangyuan could not be loaded. Check the connection, and reload the page.",
    "方圆未能加载。请检查网络，然后刷新页面。",
  ],
  copy: ["The browser did not let the game copy this. Copy it from here.", "浏览器不允许游戏直接复制。请从这里复制。"],
  copyButton: ["Copy and close", "复制并关闭"],
  reader: ["Switch on support for screen readers", "开启屏幕阅读器支持"],
  stopped: [
    "Fangyuan has stopped. Your games are saved, so reload the page to go on.",
    "方圆已停止运行。对局已保存，刷新页面即可继续。",
  ],
};

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let hasFailed = false;

/** @param {number} bytes */
export function showProgress(bytes) {
  element("progress").setAttribute("value", String(bytes));
}

export function raise() {
  if (!hasFailed && !element("curtain").hidden) {
    element("curtain").hidden = true;
    element("game").focus();
    performance.mark("first-frame");
    dispatchEvent(new Event("first-frame"));
  }
}

/**
 * Only the first failure is told, since the others follow from it.
 * @param {string} sentence
 */
export function showFailure(sentence) {
  if (!hasFailed) {
    hasFailed = true;
    element("sentence").textContent = sentence;
    element("progress").hidden = true;
    element("curtain").hidden = false;
  }
}

/** @param {keyof typeof SENTENCES} name */
export const say = (name) => SENTENCES[name][navigator.language.startsWith("zh") ? 1 : 0];

/** @param {keyof typeof SENTENCES} cause */
export function fail(cause) {
  showFailure(say(cause));
}

/** @param {string} text */
export function offerToCopy(text) {
  const [dialog, field] = [/** @type {HTMLDialogElement} */ (element("copy")), /** @type {HTMLTextAreaElement} */ (element("copy-text"))];
  [element("copy-why").textContent, element("copy-button").textContent, field.value] = [say("copy"), say("copyButton"), text];
  element("copy-button").onclick = () => {
    field.select();
    // Unlike the clipboard's own interface, this works on plain HTTP too.
    if (document.execCommand("copy")) dialog.close();
  };
  dialog.showModal();
  field.select();
}
