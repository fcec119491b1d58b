// The board: a drawing, with a button on each point for fingers and for screen readers.

import { button, html, svg } from "./dom.js";

/** @import { Page, Picture, Touches } from "./page.js" */

/**
 * Where the piece on `from` can go, or with none, where one touch is an action.
 * @param {Picture} picture
 * @param {string | null} from
 */
export function targets(picture, from) {
  return picture.moves.find(([origins]) => (from ? origins.includes(from) : origins.length === 0))?.[1] ?? [];
}

/**
 * The least distance between two points, which is more than 1 on boards with few of them.
 * @param {Picture} picture
 */
function spacing({ points }) {
  if (points.length > 64) return 1;
  return Math.min(...points.flatMap(([, x, y], index) => points.slice(0, index).map(([, u, v]) => Math.hypot(x - u, y - v))));
}

/**
 * @param {NonNullable<Picture["pieces"][string]>} piece
 * @param {number[]} centre
 * @param {number} unit
 */
function counter({ colour, glyphs }, [x, y], unit) {
  if (glyphs.length === 2) {
    return svg("g", { class: `chess ${colour}` }, ...glyphs.map((glyph) => svg("text", { x, y: y + 0.33 }, glyph)));
  }
  const number = glyphs.map((glyph) => svg("text", { x, y: y + 0.19 }, glyph));
  return svg("g", { class: `stone ${colour}` }, svg("circle", { cx: x, cy: y, r: 0.43 * unit }), ...number);
}

/**
 * @param {Page} page
 * @param {Picture} picture
 * @param {{ held: string | null, meant: Touches | null }} hand What has been picked up, and what awaits its confirmation.
 * @param {(point: string) => void} onTouch
 */
export function board(page, picture, { held, meant }, onTouch) {
  const { files, ranks, lines, pieces } = picture;
  const unit = Math.min(spacing(picture), Math.max(files, ranks) / 5);
  const rim = lines ? 0.6 * unit : 0.5;
  const [right, bottom] = [files - 1 + rim, ranks - 1 + rim];
  /** The room for the coordinates, on the left and below. */
  const gutter = 0.06 * (Math.max(right, bottom) + rim);
  const [width, height] = [gutter + rim + right, gutter + rim + bottom];
  const at = Object.fromEntries(
    picture.points.map(([name, x, y]) => [name, page.isFlipped ? [files - 1 - x, y] : [x, ranks - 1 - y]]),
  );
  /** @type {(name: string, kind: string, radius: number) => SVGElement} */
  const ring = (name, kind, radius) => svg("circle", { class: kind, cx: at[name][0], cy: at[name][1], r: radius * unit });
  /** @type {(from: number[], to: number[], kind: string) => SVGElement} */
  const line = ([x1, y1], [x2, y2], kind) => svg("line", { class: kind, x1, y1, x2, y2 });
  /** @type {(name: string, kind: string) => SVGElement} */
  const square = (name, kind) => svg("rect", { class: kind, x: at[name][0] - 0.5, y: at[name][1] - 0.5, width: 1, height: 1 });

  const reachable = targets(picture, held);
  const movable = picture.moves.flatMap(([origins]) => origins);
  const shown = meant ?? page.vote;
  const ground = lines
    ? lines.map(([from, to]) => line(at[from], at[to], "grid"))
    : picture.points.map(([name, x, y]) => square(name, (x + y) % 2 ? "light" : "dark"));
  if (picture.isGlued) ground.push(svg("rect", { class: "seam", x: -rim, y: -rim, width: right + rim, height: bottom + rim }));
  const labels = new Map(
    Object.entries(at).flatMap(([name, [x, y]]) => [
      [name[0], { x, y: bottom + 0.75 * gutter }],
      [name.slice(1), { x: -rim - gutter / 2, y: y + 0.23 * gutter }],
    ]),
  );
  const coordinates = svg("g", { class: "coordinates", "font-size": 0.66 * gutter }, ...[...labels].map(([label, place]) => svg("text", place, label)));
  const marks = [
    ...picture.last.map((name) => (lines ? ring(name, "last", 0.13) : square(name, "last"))),
    ...(held ? [ring(held, "held", 0.46)] : movable.length <= 16 ? movable.map((name) => ring(name, "movable", 0.46)) : []),
    // Where nearly every point would do, dots say nothing.
    ...reachable.filter((name) => pieces[name] || reachable.length <= 40).map((name) => (pieces[name] ? ring(name, "held", 0.46) : ring(name, "target", 0.13))),
  ];
  if (shown) {
    const [x, y] = at[shown[1]];
    if (meant) marks.push(line([x, -rim], [x, bottom], "sight"), line([-rim, y], [right, y], "sight"));
    // On a ring a straight line may not be the way that the piece goes.
    if (shown[0]) marks.push(picture.isGlued ? ring(shown[0], "held", 0.46) : line(at[shown[0]], [x, y], "arrow"));
    marks.push(ring(shown[1], "meant", 0.3));
  }
  const counters = picture.points.flatMap(([name]) => (pieces[name] ? [counter(pieces[name], at[name], unit)] : []));
  const under = lines ? [] : marks.splice(0, picture.last.length);
  const drawing = svg("svg", { viewBox: `${-rim - gutter} ${-rim} ${width} ${height}`, "aria-hidden": true }, ...ground, coordinates, ...under, ...counters, ...marks);

  const inReadingOrder = Object.entries(at).sort(([, a], [, b]) => a[1] - b[1] || a[0] - b[0]);
  const buttons = inReadingOrder.map(([name, [x, y]]) => {
    const role = reachable.includes(name) ? "target" : movable.includes(name) ? "movable" : "";
    const label = [name, pieces[name]?.name, page.words[role]].filter(Boolean).join(", ");
    const attributes = { id: `point-${name}`, class: role, "aria-label": label, "aria-pressed": name === held, tabindex: role ? 0 : -1 };
    const element = button(attributes, () => onTouch(name));
    const box = [(x + rim + gutter - unit / 2) / width, (y + rim - unit / 2) / height, unit / width, unit / height];
    ["left", "top", "width", "height"].forEach((side, index) => element.style.setProperty(side, `${100 * box[index]}%`));
    return element;
  });
  const whole = html("div", { class: "board", role: "group", "aria-label": page.words.board }, drawing, ...buttons);
  whole.style.setProperty("--shape", String(width / height));
  return html("div", { class: "frame" }, whole);
}
