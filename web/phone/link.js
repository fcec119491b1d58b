// The connection to the host. It is made again whenever it breaks or falls silent, and the token
// then gets the same seat back.

const HEARTBEAT = 3000;
/** A phone whose screen was locked often loses its socket without being told. */
const SILENCE = 10_000;
const RETRY = 1000;
const KEY = `fangyuan${location.pathname.toUpperCase()}`;

/**
 * Storage can be switched off. A seat then lasts until the page is loaded again.
 * @template T
 * @param {() => T} use
 */
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {(page: import("./page.js").Page) => void} onPage
 * @param {(isFull: boolean) => void} onLoss
 * @returns {(request: unknown) => void} Sends a request, if there is a connection.
 */
export function connect(onPage, onLoss) {
  /** @type {WebSocket | undefined} */
  let socket;
  let token = stored(() => sessionStorage.getItem(KEY));
  let heard = 0;

  function open() {
    const old = socket;
    const own = (socket = new WebSocket(`ws://${location.host}${location.pathname}/socket`));
    let isFull = false;
    old?.close();
    heard = Date.now();
    own.onopen = () => {
      const spare = stored(() => localStorage.getItem(KEY));
      own.send(JSON.stringify({ token, spare, languages: navigator.languages.slice(0, 8) }));
    };
    own.onmessage = ({ data }) => {
      heard = Date.now();
      isFull = data === "full";
      if (!data || isFull || own !== socket) return;
      const page = JSON.parse(data);
      token = page.token;
      stored(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(KEY, page.token)));
      onPage(page);
    };
    own.onclose = () => {
      if (own !== socket) return;
      onLoss(isFull);
      setTimeout(() => own === socket && open(), RETRY);
    };
  }

  function check() {
    if (Date.now() - heard > SILENCE) {
      onLoss(false);
      open();
    } else if (socket?.readyState === WebSocket.OPEN) {
      socket.send("");
    }
  }

  open();
  setInterval(check, HEARTBEAT);
  document.addEventListener("visibilitychange", () => document.hidden || open());
  return (request) => {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  };
}
