// What a screen reader finds: an unseen element over each of the game's widgets and points. The
// keyboard stays with the canvas, which says which of them has the focus.

import { element, say } from "./curtain.js";
import { ifAllowed } from "./storage.js";

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {string} role
 * @property {string | null} label
 * @property {string | null} value
 * @property {number | null} number
 * @property {string | null} description
 * @property {boolean | null} isOn
 * @property {boolean} isDisabled
 * @property {number[] | null} box
 * @property {string[]} children
 */

const KEY = "fangyuan:reader";
/** AccessKit's names, and ARIA's. @type {Record<string, string | undefined>} */
const ROLES = {
  Button: "button", RadioButton: "radio", Switch: "switch", Slider: "slider", ProgressIndicator: "progressbar",
  TextInput: "textbox", MultilineTextInput: "textbox", PasswordInput: "textbox",
  Dialog: "dialog", Group: "group", Image: "img", Grid: "grid", Row: "row", GridCell: "gridcell",
};

let isOn = Boolean(ifAllowed(() => localStorage.getItem(KEY)));
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** @type {Set<string>} */
let said = new Set();
/** @type {string[]} */
const presses = [];

export const hasReader = () => isOn;
export const takePresses = () => presses.splice(0);

/** A page cannot tell whether a reader is there, so its first control is a button that only a reader finds. */
export function offerReader() {
  const button = element("reader-switch");
  button.textContent = say("reader");
  button.hidden = isOn;
  button.onclick = () => {
    isOn = button.hidden = true;
    ifAllowed(() => localStorage.setItem(KEY, "on"));
    element("game").focus();
    dispatchEvent(new Event("pressed"));
  };
  element("reader").onclick = ({ target }) => {
    presses.push(/** @type {HTMLElement} */ (target).id.slice("node-".length));
    dispatchEvent(new Event("pressed"));
  };
}

/**
 * Setting an attribute again would make a reader say it again.
 * @param {HTMLElement} target
 * @param {Record<string, unknown>} attributes
 */
function update(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/** @param {string} json */
export function showTree(json) {
  /** @type {{ nodes: TreeNode[], focus: string }} */
  const { nodes, focus } = JSON.parse(json);
  const [byId, next] = [new Map(nodes.map((node) => [node.id, node])), new Map()];
  /** @type {(ids: string[]) => HTMLElement[]} */
  const build = (ids) => ids.flatMap((id) => {
    const node = byId.get(id);
    if (!node) return [];
    const role = ROLES[node.role];
    if (!role && node.role !== "Label") return build(node.children);
    const own = shown.get(id) ?? document.createElement("div");
    const [left, top, width, height] = node.box ?? [0, 0, 1, 1];
    next.set(id, own);
    update(own, {
      id: `node-${id}`,
      role,
      style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
      "aria-label": role && node.label,
      "aria-description": node.description,
      "aria-valuenow": node.number,
      "aria-disabled": node.isDisabled || null,
      "aria-modal": role === "dialog" || null,
      [role === "gridcell" ? "aria-selected" : "aria-checked"]: node.isOn,
    });
    if (role && role !== "textbox") place(own, build(node.children));
    else if (own.textContent !== (node.value ?? "")) own.textContent = node.value;
    return [own];
  });
  place(element("reader"), build(nodes.filter(({ role }) => role === "Window").map(({ id }) => id)));
  shown = next;
  const focused = shown.has(focus) ? `node-${focus}` : null;
  update(element("game"), { "aria-activedescendant": focused });
  update(element("typing"), { "aria-labelledby": focused });
  const announcements = nodes.filter(({ role }) => role === "Status");
  const fresh = announcements.filter(({ id }) => !said.has(id)).map(({ label }) => label ?? "");
  if (fresh.length > 0) element("announcements").replaceChildren(...fresh.map((text) => Object.assign(document.createElement("p"), { textContent: text })));
  said = new Set(announcements.map(({ id }) => id));
}

/**
 * Elements that stay where they are keep the reader's place.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function place(parent, children) {
  const kept = new Set(children);
  [...parent.children].forEach((child) => kept.has(/** @type {HTMLElement} */ (child)) || child.remove());
  children.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index] ?? null));
}
