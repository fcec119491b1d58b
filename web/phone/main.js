// A phone's page. It knows no rules: it shows what the host sends, and sends back what is touched.

import { board, targets } from "./board.js";
import { button, byId, html, write } from "./dom.js";
import { joinForm } from "./join.js";
import { connect } from "./link.js";

/** @import { Page, Picture, Touches } from "./page.js" */

/** @type {Page} */
let page;
/** When it came. Clocks run on from there. */
let received = 0;
/** What the player has begun. */
const begun = () => ({
  held: /** @type {string | null} */ (null),
  meant: /** @type {Touches | null} */ (null),
  showsMore: false,
  /** The grave button that has been pressed once. */
  doubted: "",
});
let hand = begun();
/** @type {AudioContext | undefined} A browser allows sound only after a touch. */
let sound;

const send = connect(
  (next) => {
    if (next.isTurn && (!page?.isTurn || next.stamp !== page.stamp)) chime();
    if (next.stamp !== page?.stamp) hand = begun();
    [page, received] = [next, performance.now()];
    byId("offline").hidden = true;
    redraw();
  },
  (isFull) => {
    write(byId("offline"), isFull ? "The table is full. 人数已满。" : (page?.words.offline ?? "No connection. 没有连接。"));
    byId("offline").hidden = false;
  },
);

addEventListener("pointerup", () => void (sound ??= new AudioContext()).resume());
setInterval(() => page && tick(), 250);

function chime() {
  if (!sound) return;
  navigator.vibrate?.(150);
  const [tone, volume] = [new OscillatorNode(sound, { frequency: 660 }), new GainNode(sound, { gain: 0 })];
  volume.gain.setTargetAtTime(0.2, sound.currentTime, 0.005).setTargetAtTime(0, sound.currentTime + 0.05, 0.08);
  tone.connect(volume).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.6);
}

/** @param {Touches} touches */
function play([from, to]) {
  send({ touch: { stamp: page.stamp, from, to } });
  hand = begun();
}

/**
 * @param {Picture} picture
 * @param {string} point
 */
function touch(picture, point) {
  const { held, meant } = hand;
  hand.meant = null;
  if (!targets(picture, held).includes(point)) {
    const isMovable = targets(picture, point).length > 0;
    // Only the host can say why not.
    if (!isMovable && page.isTurn && (held || picture.pieces[point])) send({ touch: { stamp: page.stamp, from: held, to: point } });
    hand.held = isMovable && point !== held ? point : null;
  } else if (picture.isLarge && meant?.[1] !== point) {
    hand.meant = [held, point];
  } else {
    play([held, point]);
  }
  redraw();
}

/** The buttons under the thumb. The grave ones are folded away, and ask once more. */
function buttons() {
  const { words, stamp } = page;
  /** @type {(id: string, kind: string, label: string, deed: () => void) => HTMLElement} */
  const make = (id, kind, label, deed) => {
    const press = () => {
      deed();
      redraw();
    };
    return button({ id: `button-${id}`, class: kind }, press, label);
  };
  /** @type {(id: string, label: string, request: unknown) => HTMLElement} */
  const grave = (id, label, request) =>
    make(id, "grave", hand.doubted === id ? `${label}: ${words.sure}` : label, () => {
      if (hand.doubted !== id) return void (hand.doubted = id);
      send(request);
      hand = begun();
    });
  const { meant } = hand;
  if (meant) return [make("confirm", "primary", `${words.confirm} ${meant[1]}`, () => play(meant))];
  const folded = page.buttons.filter(({ look }) => look === "grave").map(({ id, label }) => grave(id, label, { press: { stamp, id } }));
  if (page.mayStand) folded.push(grave("stand", words.stand, "stand"));
  const plain = page.buttons.filter(({ look }) => look !== "grave");
  const more = make("more", "more", words.more, () => Object.assign(hand, { showsMore: !hand.showsMore, doubted: "" }));
  more.ariaExpanded = String(hand.showsMore);
  const shown = hand.showsMore ? folded : plain.map(({ id, look, label }) => make(id, look, label, () => send({ press: { stamp, id } })));
  return folded.length > 0 ? [...shown, more] : shown;
}

/** @param {Picture} picture */
function table(picture) {
  const [far, near] = page.sides.map(({ name, score }, index) =>
    html("p", { class: "side" }, html("bdi", {}, name), html("span", {}, score), html("b", { id: `clock-${index}` })),
  );
  return [far, board(page, picture, hand, (point) => touch(picture, point)), near];
}

function redraw() {
  const focused = document.activeElement?.id;
  document.documentElement.lang = page.language;
  document.body.className = page.isTurn ? "turn" : "";
  document.body.dataset.stamp = String(page.stamp);
  document.title = page.title;
  write(byId("title"), page.title);
  write(byId("subtitle"), page.subtitle);
  write(byId("notes"), page.notes.join("\n"));
  if (page.join) {
    const [form, below] = joinForm(page.join, page.words, { send, redraw });
    if (!form.isConnected) byId("middle").replaceChildren(form);
    byId("buttons").replaceChildren(...below);
  } else {
    byId("middle").replaceChildren(...(page.picture ? table(page.picture) : []));
    byId("buttons").replaceChildren(...buttons());
  }
  // A screen reader keeps its place.
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  tick();
}

function tick() {
  /** @type {(millis: number, isRunning: boolean) => number} */
  const seconds = (millis, isRunning) => Math.max(0, Math.ceil((millis - (isRunning ? performance.now() - received : 0)) / 1000));
  page.sides.forEach(({ millis, isTicking }, index) => {
    if (millis === null) return;
    const left = seconds(millis, isTicking);
    write(byId(`clock-${index}`), `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
  });
  write(byId("countdown"), page.countdown === null ? "" : `${seconds(page.countdown, true)} ${page.words.seconds}`);
}
