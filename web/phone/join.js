// The form in which a visitor gives a name and takes a place.

import { button, html } from "./dom.js";

/** It is made once, so that another visitor's sitting down does not disturb the typing. */
const field = html("input", { id: "name", autocomplete: "nickname", enterkeyhint: "done" });
const caption = html("span", {});
const label = html("label", {}, caption, field);
const list = html("div", { class: "places" });
const form = html("div", { class: "join" }, label, list);
let tab = "";
let chosen = "";

field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && field.blur());

/**
 * @param {import("./page.js").Join} join
 * @param {Record<string, string>} words
 * @param {{ send: (request: unknown) => void, redraw: () => void }} actions
 * @returns {[HTMLElement, HTMLElement[]]} The form, and the buttons below it.
 */
export function joinForm(join, words, { send, redraw }) {
  const free = join.places.filter((place) => place.isFree);
  const groups = [...new Set(join.places.map((place) => place.group))];
  if (!groups.includes(tab)) tab = free[0]?.group ?? groups[0];
  const place = free.length === 1 ? free[0] : free.find(({ id }) => id === chosen);
  /** @param {() => void} change */
  const choosing = (change) => () => {
    change();
    redraw();
  };
  const tabs = groups.map((group) =>
    button({ id: `tab-${group}`, "aria-pressed": String(group === tab) }, choosing(() => (tab = group)), group || "…"),
  );
  const rows = join.places.filter(({ group }) => group === tab).map(({ id, name, state, isFree }) => {
    const attributes = { id: `place-${id}`, "aria-pressed": String(id === place?.id), disabled: !isFree };
    return button(attributes, choosing(() => (chosen = id)), html("b", {}, name), html("span", {}, state));
  });
  list.replaceChildren(...(groups.some(Boolean) ? [html("div", { class: "tabs" }, ...tabs)] : []), ...rows);
  caption.textContent = words.name;
  label.hidden = join.name === null;
  field.maxLength = join.maxName;
  field.value ||= join.name ?? "";
  const sit = () => send({ sit: { name: field.value, place: place?.id } });
  return [form, [button({ id: "sit", class: "primary", disabled: !place }, sit, words.sit)]];
}
