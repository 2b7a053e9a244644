/** Builds elements. Strings always become text, never markup, so content cannot run as code. */

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Traits */

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Traits} traits attributes, and listeners such as `onclick`
 * @param {Child[]} children
 * @returns {Made}
 */
function dress(made, traits, children) {
  for (const [name, value] of Object.entries(traits)) {
    if (typeof value === "function") made.addEventListener(name.slice("on".length), value);
    else if (value !== false && value !== undefined) made.setAttribute(name, String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Traits} traits
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, traits = {}, ...children) {
  return dress(document.createElement(tag), traits, children);
}

/**
 * @param {string} tag
 * @param {Traits} traits
 * @param {Child[]} children
 * @returns {SVGElement}
 */
export function svg(tag, traits = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), traits, children);
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 * @returns {void}
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} key such as "mp_cost"
 * @returns {string} such as "MP cost"
 */
export function titleOf(key) {
  const words = key.replaceAll("_", " ");
  const spelled = words.replace(/\b(hp|mp|jp|xp|pa|ma|ascii)\b/g, (word) => word.toUpperCase());
  return spelled.charAt(0).toUpperCase() + spelled.slice(1);
}

/**
 * @param {string[]} faults
 * @returns {HTMLElement}
 */
export function faultList(faults) {
  return html("ul", { class: "faults" }, ...faults.map((fault) => html("li", {}, fault)));
}

/**
 * Shows a line above the page, or with no children takes it away.
 * @param {"good" | "bad"} kind
 * @param {Child[]} children
 * @returns {void}
 */
export function notify(kind, ...children) {
  part("notice").className = kind;
  fill(part("notice"), ...children);
}
