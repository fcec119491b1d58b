// Input methods, which work only in a real text field. While the game has a text cursor, a hidden
// field has the focus. It keeps what is composed there, and passes every other key on to the canvas.

import { element } from "./curtain.js";

/** On these systems bevy_egui has such a field of its own. */
const HAS_OWN_FIELD = /Android|iPhone|iPad|iPod|webOS|BlackBerry/.test(navigator.userAgent);

const [canvas, field] = [element("game"), /** @type {HTMLInputElement} */ (element("typing"))];
let typed = "";

/** The text that has been composed since the last call. */
export function takeTyped() {
  const text = typed;
  typed = "";
  return text;
}

/**
 * @param {number} left
 * @param {number} top
 */
export function startTyping(left, top) {
  if (HAS_OWN_FIELD) return;
  Object.assign(field.style, { left: `${left}px`, top: `${top}px` });
  field.hidden = false;
  field.focus({ preventScroll: true });
}

export function stopTyping() {
  if (document.activeElement === field) canvas.focus();
  field.hidden = true;
}

function commit() {
  typed += field.value;
  field.value = "";
  field.classList.remove("composing");
}

/** @param {KeyboardEvent} event */
function passOn(event) {
  // Safari ends a composition before its last key, which only this number tells of.
  if (event.isComposing || event.keyCode === 229 || event.key === "Dead") return;
  const isUnclaimed = canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  const isText = [...event.key].length === 1 && (event.altKey || !(event.ctrlKey || event.metaKey));
  if (!isUnclaimed || isText) event.preventDefault();
}

field.addEventListener("keydown", passOn);
field.addEventListener("keyup", passOn);
field.addEventListener("compositionstart", () => field.classList.add("composing"));
field.addEventListener("compositionend", commit);
field.addEventListener("input", (event) => !(/** @type {InputEvent} */ (event).isComposing) && commit());
// The game hears a paste by itself.
field.addEventListener("paste", (event) => event.preventDefault());
// To the game, its window keeps the focus.
window.addEventListener("blur", (event) => event.relatedTarget === field && event.stopPropagation(), { capture: true });
canvas.addEventListener("pointerup", () => field.hidden || field.focus({ preventScroll: true }));
