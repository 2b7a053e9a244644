/**
 * Turns the content's JSON Schemas into schemas for JSON Editor, and values to and from its forms.
 *
 * A form shows every field, but a file should hold only what was said. So each shape knows how its
 * value looks when left blank, and blanks are left out again.
 */
import { titleOf } from "./dom.js";
import { nameOf } from "./mod.js";

/** @typedef {{ properties?: Record<string, Schema>, [keyword: string]: any }} Schema */
/** @typedef {import("./mod.js").Mod} Mod */
/**
 * @typedef {object} Shape
 * @property {Schema} form
 * @property {(value: any) => any} toForm
 * @property {(shown: any) => any} fromForm gives undefined for a blank
 */

const LONG_TEXT = 100;
const TABLE_COLUMNS = 6;
const CELL_FIELDS = 2;

/**
 * @param {Mod} mod
 * @param {Schema} schema
 * @returns {Schema} with `$ref` and `allOf` worked in
 */
export function flatten(mod, schema) {
  const { $ref, allOf = [], ...own } = schema;
  /** @type {Schema[]} */
  const inherited = $ref ? [mod.definitions[$ref.split("/").pop()], ...allOf] : allOf;
  return [...inherited.map((each) => flatten(mod, each)), own].reduce((all, each) => ({
    ...all,
    ...each,
    properties: each.properties ? { ...all.properties, ...each.properties } : all.properties,
    required: [...(all.required ?? []), ...(each.required ?? [])],
  }));
}

/**
 * @param {Schema} schema
 * @returns {Shape}
 */
function textShape(schema) {
  const isNumber = ["integer", "number"].includes(schema.type);
  const format = isNumber ? "number" : schema.maxLength > LONG_TEXT ? "textarea" : "text";
  const limits = isNumber ? { min: schema.minimum, max: schema.maximum } : {};
  const inputAttributes = { ...limits, placeholder: schema.default ?? "" };
  return {
    form: { type: "string", format, options: { inputAttributes } },
    toForm: (value) => String(value ?? ""),
    fromForm: (shown) => (shown === "" ? undefined : isNumber ? Number(shown) : shown),
  };
}

/**
 * @param {[any, string][]} choices each value, and its label
 * @param {any} fallback what leaving it blank means
 * @returns {Shape}
 */
function choiceShape(choices, fallback) {
  const words = ["", ...choices.map(([value]) => String(value))];
  const labels = [
    fallback === undefined ? "–" : `(${fallback})`,
    ...choices.map((each) => each[1]),
  ];
  return {
    form: { type: "string", enum: words, options: { enum_titles: labels } },
    toForm(value) {
      // A value that names nothing stays on offer, so that opening an entry never changes it.
      const word = String(value ?? "");
      if (!words.includes(word)) {
        words.push(word);
        labels.push(`${word} (unknown)`);
      }
      return word;
    },
    fromForm: (shown) =>
      choices.find(([value]) => String(value) === shown)?.[0] ?? (shown || undefined),
  };
}

/**
 * @param {boolean} fallback
 * @returns {Shape}
 */
function switchShape(fallback) {
  return {
    form: { type: "boolean", format: "checkbox" },
    toForm: (value) => Boolean(value ?? fallback),
    fromForm: (shown) => (shown === fallback ? undefined : shown),
  };
}

/**
 * @param {Record<string, Shape>} members
 * @returns {Shape}
 */
function objectShape(members) {
  const all = Object.entries(members);
  const properties = Object.fromEntries(all.map(([key, member]) => [key, member.form]));
  return {
    form: { type: "object", properties },
    toForm: (value) =>
      Object.fromEntries(all.map(([key, each]) => [key, each.toForm(value?.[key])])),
    fromForm(shown) {
      const read = all.map(([key, member]) => [key, member.fromForm(shown[key])]);
      const said = read.filter(([, value]) => value !== undefined);
      return said.length > 0 ? Object.fromEntries(said) : undefined;
    },
  };
}

/**
 * @param {Schema} form
 * @returns {boolean}
 */
function fitsCell(form) {
  return form.type !== "array" && Object.keys(form.properties ?? {}).length <= CELL_FIELDS;
}

/**
 * @param {Shape} item
 * @param {Schema} schema
 * @returns {Shape}
 */
function listShape(item, schema) {
  const columns = Object.values(item.form.properties ?? {});
  const isFlat = columns.length <= TABLE_COLUMNS && columns.every(fitsCell);
  const items = { ...item.form, title: "row" };
  return {
    form: { type: "array", format: isFlat ? "table" : undefined, items, maxItems: schema.maxItems },
    toForm: (value) => (Array.isArray(value) ? value.map(item.toForm) : []),
    fromForm(shown) {
      const said = shown.map(item.fromForm).filter((/** @type {any} */ each) => each !== undefined);
      return said.length > 0 ? said : undefined;
    },
  };
}

/**
 * An object with keys of the writer's choosing, as rows of a key and a value.
 * @param {Shape} key
 * @param {Shape} value
 * @returns {Shape}
 */
function dictionaryShape(key, value) {
  const rows = listShape(objectShape({ key, value }), {});
  return {
    form: rows.form,
    toForm: (all) => rows.toForm(Object.entries(all ?? {}).map(([key, value]) => ({ key, value }))),
    fromForm(shown) {
      /** @type {{ key?: string, value?: any }[] | undefined} */
      const said = rows.fromForm(shown);
      return said && Object.fromEntries(said.map((row) => [row.key ?? "", row.value]));
    },
  };
}

/**
 * @param {Mod} mod
 * @param {Schema} schema already flat
 * @returns {Shape}
 */
function chooseShape(mod, schema) {
  if (schema["x-refers-to"] && schema.type === "string") {
    const entries = mod.choices(schema["x-refers-to"]);
    const label = (/** @type {any} */ each) =>
      nameOf(each) === each.id ? each.id : `${nameOf(each)} (${each.id})`;
    /** @type {[string, string][]} */
    const choices = entries.map((each) => [each.id, label(each)]);
    return choiceShape(
      choices.sort((a, b) => a[1].localeCompare(b[1])),
      schema.default,
    );
  }
  if (schema.enum) {
    return choiceShape(
      schema.enum.map((/** @type {any} */ each) => [each, String(each)]),
      schema.default,
    );
  }
  if (schema.type === "boolean") return switchShape(schema.default ?? false);
  if (schema.type === "array") return listShape(shapeOf(mod, schema.items), schema);
  if (schema.properties) {
    const editable = Object.entries(schema.properties).filter(([, member]) => !member["x-computed"]);
    const members = editable.map(([key, member]) => {
      const shape = shapeOf(mod, member);
      shape.form.title = titleOf(key) + (schema.required?.includes(key) ? " *" : "");
      return [key, shape];
    });
    return objectShape(Object.fromEntries(members));
  }
  if (schema.type === "object") {
    const key = shapeOf(mod, schema.propertyNames ?? {});
    return dictionaryShape(key, shapeOf(mod, schema.additionalProperties));
  }
  return textShape(schema);
}

/**
 * @param {Mod} mod
 * @param {Schema} schema
 * @returns {Shape}
 */
export function shapeOf(mod, schema) {
  const flat = flatten(mod, schema);
  const shape = chooseShape(mod, flat);
  shape.form.description = flat.description;
  return shape;
}
