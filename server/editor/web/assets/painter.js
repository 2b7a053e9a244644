/** Draws a map, and lets the mouse or the keyboard paint its terrain and starting tiles. */
import { fill, html, titleOf } from "./dom.js";

/** @typedef {{ x: number, y: number }} Tile */
/** @typedef {{ rows: string[], starts: Tile[], rival_starts?: Tile[], legend?: any }} Ground */
/** @typedef {import("./mod.js").Mod} Mod */

/** The members of a map that the painter edits, in place of the form. */
export const PAINTED = ["rows", "starts", "rival_starts"];

const MARKS = /** @type {const} */ (["starts", "rival_starts"]);

/** @returns {Ground} */
export function blankGround() {
  const starts = Array.from({ length: 8 }, (_, i) => ({ x: 1 - (i >> 2), y: 2 + (i % 4) }));
  return { rows: Array(8).fill(".".repeat(12)), starts };
}

/**
 * @param {any} terrain
 * @returns {string} its classes
 */
function lookOf(terrain) {
  const kind = terrain?.blocks_movement ? "solid" : terrain?.glyph === "." ? "bare" : "";
  return `tile ${kind} ${String(terrain?.color).replace(/\W/g, "")}`;
}

/**
 * @param {Mod} mod
 * @param {Ground} ground
 * @param {{ at?: Tile, enemy?: string }[]} enemies
 * @returns {HTMLElement[]} a row of tiles each
 */
export function drawGround(mod, ground, enemies = []) {
  const terrains = mod.choices("terrains").map((entry) => entry.value);
  /** @type {(glyph: string, x: number, y: number) => HTMLElement} */
  const drawTile = (glyph, x, y) => {
    const named = ground.legend?.[glyph];
    const terrain = terrains.find((each) => (named ? each.id === named : each.glyph === glyph));
    const isHere = (/** @type {Tile | undefined} */ tile) => tile?.x === x && tile.y === y;
    const lists = [ground.starts, ground.rival_starts ?? [], enemies.map((each) => each.at)];
    const side = lists.findIndex((tiles) => tiles?.some(isHere));
    const number = side >= 0 && String(lists[side].findIndex(isHere) + 1);
    const mark = number && html("b", { class: side === 0 ? "ours" : "theirs" }, number);
    const title = `${terrain?.name ?? "Unknown"} at x ${x}, y ${y}`;
    const traits = { type: "button", class: lookOf(terrain), title, "data-x": x, "data-y": y };
    return html("button", traits, mark || (glyph !== "." && glyph));
  };
  return ground.rows.map((row, y) =>
    html("div", {}, ...[...row].map((each, x) => drawTile(each, x, y))),
  );
}

/**
 * @param {Ground} ground
 * @param {string} brush a glyph, or one of MARKS
 * @param {Tile} tile
 * @returns {void}
 */
function paint(ground, brush, { x, y }) {
  const marks = MARKS.find((each) => each === brush);
  if (!marks) {
    ground.rows[y] = ground.rows[y].slice(0, x) + brush + ground.rows[y].slice(x + 1);
    return;
  }
  const before = ground[marks] ?? [];
  const others = before.filter((tile) => tile.x !== x || tile.y !== y);
  ground[marks] = others.length < before.length ? others : [...before, { x, y }];
  if (ground.rival_starts?.length === 0) delete ground.rival_starts;
}

/**
 * @param {Ground} ground
 * @param {number} width
 * @param {number} height
 * @returns {void}
 */
function resize(ground, width, height) {
  const row = (/** @type {number} */ y) =>
    (ground.rows[y] ?? "").padEnd(width, ".").slice(0, width);
  ground.rows = Array.from({ length: height }, (_, y) => row(y));
  for (const marks of MARKS.filter((each) => ground[each])) {
    ground[marks] = (ground[marks] ?? []).filter((tile) => tile.x < width && tile.y < height);
  }
}

/**
 * @param {Mod} mod
 * @returns {HTMLElement} radio buttons named "brush"
 */
function makeBrushes(mod) {
  /** @type {(value: string, sample: HTMLElement, name: string, title?: string) => HTMLElement} */
  const brush = (value, sample, name, title) => {
    const radio = html("input", { type: "radio", name: "brush", value, checked: value === "#" });
    return html("label", { title }, radio, sample, name);
  };
  const terrains = mod
    .choices("terrains")
    .map(({ value: each }) =>
      brush(
        each.glyph,
        html("span", { class: lookOf(each) }, each.glyph),
        each.name,
        each.description,
      ),
    );
  const marks = MARKS.map((each, side) => {
    const sample = html(
      "span",
      { class: "tile bare" },
      html("b", { class: side ? "theirs" : "ours" }, "1"),
    );
    return brush(each, sample, titleOf(each), "Click a tile to add it, and again to take it away.");
  });
  return html("div", { class: "brushes" }, ...terrains, ...marks);
}

/**
 * @param {Mod} mod
 * @param {Ground} ground changed in place
 * @param {() => void} onChange
 * @returns {HTMLElement}
 */
export function makePainter(mod, ground, onChange) {
  const brushes = makeBrushes(mod);
  const grid = html("div", { class: "ground" }, ...drawGround(mod, ground));

  /** @type {(event: MouseEvent, isDrag: boolean) => void} */
  const stroke = (event, isDrag) => {
    const tile = /** @type {HTMLElement} */ (event.target).closest("button");
    const brush = /** @type {HTMLInputElement | null} */ (brushes.querySelector(":checked"))?.value;
    if (!tile || !brush || (isDrag && brush.length > 1)) return;
    const at = { x: Number(tile.dataset.x), y: Number(tile.dataset.y) };
    paint(ground, brush, at);
    // Tiles are changed, not replaced, so that the focus and a drag stay where they are.
    const fresh = drawGround(mod, ground).flatMap((row) => [...row.querySelectorAll("button")]);
    grid.querySelectorAll("button").forEach((old, i) => {
      if (old.isEqualNode(fresh[i])) return;
      Object.assign(old, { className: fresh[i].className, title: fresh[i].title });
      fill(old, ...fresh[i].childNodes);
    });
    onChange();
  };
  grid.addEventListener("click", (event) => stroke(event, false));
  grid.addEventListener("pointermove", (event) => event.buttons === 1 && stroke(event, true));

  const limits = mod.definitions.content_map.properties?.rows ?? {};
  const [width, height] = [
    [ground.rows[0]?.length, limits.items.maxLength],
    [ground.rows.length, limits.maxItems],
  ].map(([value, max]) => html("input", { type: "number", required: true, min: 1, max, value }));
  const onchange = () => {
    if (!width.reportValidity() || !height.reportValidity()) return;
    resize(ground, width.valueAsNumber, height.valueAsNumber);
    fill(grid, ...drawGround(mod, ground));
    onChange();
  };
  const size = html(
    "div",
    { class: "controls", onchange },
    html("label", {}, "Width", width),
    html("label", {}, "Height", height),
  );
  return html("section", { class: "card painter" }, html("div", {}, grid, size), brushes);
}
