// Keeps the game going in a hidden tab, where a browser gives no animation frames.

const request = window.requestAnimationFrame.bind(window);
const cancel = window.cancelAnimationFrame.bind(window);
/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
/** A browser may stretch this to a second, and after some minutes to a minute. */
const HIDDEN_FRAME = 100;

/** @param {number} id */
function run(id) {
  const callback = waiting.get(id);
  window.cancelAnimationFrame(id);
  callback?.(performance.now());
}

/** @param {number} id */
function runIfHidden(id) {
  if (document.hidden) setTimeout(run, HIDDEN_FRAME, id);
}

/** From now on, a timer stands in for each frame that is asked for while the page is hidden. */
export function keepFramesComing() {
  window.requestAnimationFrame = (callback) => {
    const id = request(() => run(id));
    waiting.set(id, callback);
    runIfHidden(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  document.addEventListener("visibilitychange", () => [...waiting.keys()].forEach(runIfHidden));
}
