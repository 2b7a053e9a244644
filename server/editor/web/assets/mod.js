/** The mod as the server last showed it, and the requests that read and change it. */

/** @typedef {{ id: string, value: any, origin: "built-in" | "changed" | "added" | "removed" }} Entry */
/** @typedef {{ action: "put" | "remove" | "revert", section: string, id: string, entry?: any }} Change */
/** @typedef {import("./shapes.js").Schema} Schema */

/**
 * @param {"open" | "preview" | "simulate" | "save"} action
 * @param {object} request
 * @returns {Promise<{ status: number, faults: string[], [member: string]: any }>} never rejected
 */
export async function ask(action, request = {}) {
  try {
    const url = `api/${action}${location.search}`;
    const response = await fetch(url, { method: "POST", body: JSON.stringify(request) });
    const isJson = response.headers.get("Content-Type") === "application/json";
    const answer = isJson ? await response.json() : { faults: [await response.text()] };
    return { ...answer, status: response.status };
  } catch {
    return { status: 0, faults: ["The editor does not answer. Is `golemistd edit` running?"] };
  }
}

/**
 * @param {any} section a list of entries, or an object of settings
 * @returns {[string, any][]}
 */
function byId(section) {
  if (!Array.isArray(section)) return Object.entries(section ?? {});
  return section.flatMap((entry) => (typeof entry?.id === "string" ? [[entry.id, entry]] : []));
}

export class Mod {
  revision = "";
  /** @type {string[]} */
  faults = [];
  /** @type {Record<string, Schema>} */
  definitions = {};
  /** @type {Record<string, any>} */
  #builtIn = {};
  /** @type {any[]} */
  #documents = [];

  /** @returns {Promise<boolean>} false, with `faults` saying why, if the server gave nothing */
  async open() {
    const answer = await ask("open");
    this.faults = answer.faults;
    if (answer.status !== 200) return false;
    this.revision = answer.revision;
    this.definitions = answer.definitions;
    this.#builtIn = answer.built_in;
    this.#documents = Object.values(answer.files);
    return true;
  }

  /** @returns {Record<string, Schema>} each kind of content, and its schema */
  get sections() {
    const members = Object.entries(this.definitions.content_file.properties ?? {});
    return Object.fromEntries(members.filter(([name]) => !/^(\$schema|format|remove)$/.test(name)));
  }

  /**
   * @param {string} section
   * @returns {Entry[]} the built-in entries and the mod's, in the game's order
   */
  entries(section) {
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    for (const [id, value] of byId(this.#builtIn[section])) {
      entries.set(id, { id, value, origin: "built-in" });
    }
    for (const file of this.#documents) {
      for (const id of [file?.remove?.[section]].flat()) {
        const removed = entries.get(id);
        if (removed) removed.origin = "removed";
      }
      for (const [id, value] of byId(file?.[section])) {
        entries.set(id, { id, value, origin: entries.has(id) ? "changed" : "added" });
      }
    }
    return [...entries.values()];
  }

  /**
   * @param {string} target a section, or "loot"
   * @returns {Entry[]} what a reference to it may name
   */
  choices(target) {
    if (target !== "loot") return this.entries(target).filter((each) => each.origin !== "removed");
    const gear = this.choices("game").filter((each) => ["weapon", "armor"].includes(each.id));
    return [...this.choices("consumables"), ...this.choices("rings"), ...gear];
  }
}

/**
 * @param {Entry} entry
 * @returns {string}
 */
export function nameOf(entry) {
  return typeof entry.value?.name === "string" ? entry.value.name : entry.id;
}
