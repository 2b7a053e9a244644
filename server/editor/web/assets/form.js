/** A JSON Editor form for one value. */
import { html } from "./dom.js";
import { shapeOf } from "./shapes.js";

/** @type {any} the library, which a plain script has loaded */
const JSONEditor = Reflect.get(window, "JSONEditor");

/** Class names in place of the library's inline styles, and descriptions as text. */
JSONEditor.defaults.themes.golemist = JSONEditor.AbstractTheme.extend({
  getGridContainer: () => html("div", { class: "fields" }),
  getGridRow: () => html("div", { class: "row" }),
  getIndentedPanel: () => html("div", { class: "panel" }),
  getTextareaInput: () => html("textarea", { rows: 2 }),
  getButtonHolder: () => html("div", { class: "buttons" }),
  getDescription: (/** @type {string} */ text) => html("p", { class: "hint", title: text }, text),
  /** @type {(label: Node | null, input: HTMLInputElement, hint?: Node) => HTMLElement} */
  getFormControl(label, input, hint) {
    const parts =
      input.type === "checkbox" ? [input, label?.textContent] : [label?.textContent, input];
    return html("div", { class: "field" }, html("label", {}, ...parts), hint);
  },
});

/**
 * @param {import("./mod.js").Mod} mod
 * @param {import("./shapes.js").Schema} schema of an object
 * @param {any} value
 * @param {() => void} onChange
 * @returns {{ element: HTMLElement, read: () => any }}
 */
export function makeForm(mod, schema, value, onChange) {
  const shape = shapeOf(mod, schema);
  const startval = shape.toForm(value);
  const element = html("div", { class: "form" });
  const editor = new JSONEditor(element, {
    schema: shape.form,
    startval,
    theme: "golemist",
    show_errors: "never", // the server checks, with the game's own loader
    required_by_default: true,
    prompt_before_delete: false,
    disable_collapse: true,
    disable_edit_json: true,
    disable_properties: true,
    disable_array_delete_all_rows: true,
    disable_array_delete_last_row: true,
  });
  editor.on("change", onChange);
  // The library reads a field only when the cursor leaves it, which is too late for a live preview.
  element.addEventListener("input", (event) => {
    const isTyped = event.target instanceof HTMLTextAreaElement || event instanceof InputEvent;
    if (isTyped) event.target?.dispatchEvent(new Event("change"));
  });
  return { element, read: () => shape.fromForm(editor.getValue()) ?? {} };
}
