/** The page of one entry: its form, what the rules make of it, and saving. */
import { faultList, fill, html, notify, titleOf } from "./dom.js";
import { makeForm } from "./form.js";
import { drawJobTree } from "./job_tree.js";
import { ask, nameOf } from "./mod.js";
import { PAINTED, blankGround, drawGround, makePainter } from "./painter.js";
import { flatten } from "./shapes.js";
import { makeSimulator } from "./simulation.js";

/** @typedef {import("./mod.js").Change} Change */
/** @typedef {import("./mod.js").Entry} Entry */
/** @typedef {import("./mod.js").Mod} Mod */
/**
 * @typedef {object} Surroundings
 * @property {Mod} mod
 * @property {(section: string, id?: string, copied?: any) => void} go
 */

const PREVIEW_DELAY_MS = 150;

/**
 * @param {{ jp_cost: number, reach: string[] }} ability
 * @param {boolean} isSold
 * @returns {HTMLElement}
 */
function drawAbility(ability, isSold) {
  /** @type {Record<string, string>} */
  const looks = { "#": "area", "*": "area", "+": "range" };
  const drawTile = (/** @type {string} */ sign) =>
    html(
      "span",
      { class: `tile ${looks[sign] ?? "bare"}` },
      "@*".includes(sign) && html("b", { class: "ours" }, "@"),
    );
  return html(
    "section",
    { class: "card" },
    isSold && html("p", { class: "figure", id: "price" }, `${ability.jp_cost} JP`),
    html(
      "div",
      { class: "ground small" },
      ...ability.reach.map((row) => html("div", {}, ...[...row].map(drawTile))),
    ),
    html(
      "p",
      { class: "hint" },
      "Blue is its range from @. Orange is its area, aimed to the right.",
    ),
  );
}

/**
 * @param {Mod} mod
 * @param {any} stage
 * @returns {HTMLElement[]}
 */
function drawFights(mod, stage) {
  return (stage.fights ?? []).flatMap((/** @type {any} */ fight, /** @type {number} */ index) => {
    const map = mod.choices("maps").find((each) => each.id === (fight.map ?? stage.map));
    if (!map) return [];
    const ground = html(
      "div",
      { class: "ground small" },
      ...drawGround(mod, map.value, fight.enemies),
    );
    return [
      html(
        "section",
        { class: "card" },
        html("p", { class: "hint" }, `Fight ${index + 1}`),
        ground,
      ),
    ];
  });
}

export class EntryPage {
  #above = html("div");
  #insight = html("div");
  #verdict = html("div", { id: "verdict" });
  #previews = 0;
  #isSaved = false;

  /**
   * @param {Surroundings} surroundings
   * @param {string} section
   * @param {Entry | undefined} entry undefined for a new one
   * @param {any} value
   */
  constructor({ mod, go }, section, entry, value) {
    this.mod = mod;
    this.go = go;
    this.section = section;
    this.entry = entry;

    // A setting is edited as an object with that one member.
    const container = flatten(mod, mod.sections[section]);
    this.setting = container.items ? undefined : entry?.id;
    const schema = this.setting
      ? { properties: { [this.setting]: container.properties?.[this.setting] ?? {} } }
      : flatten(mod, container.items);
    const members = Object.entries(schema.properties ?? {});
    const isPainted = (/** @type {string} */ key) => section === "maps" && PAINTED.includes(key);
    const properties = Object.fromEntries(members.filter(([key]) => !isPainted(key)));

    this.ground = section === "maps" ? { ...blankGround(), ...structuredClone(value) } : undefined;
    const shown = this.setting ? { [this.setting]: value } : value;
    this.form = makeForm(mod, { ...schema, properties }, shown, () => this.#previewSoon());
    this.opened = JSON.stringify(this.#change());
    this.element = this.#draw();
    this.#preview();
  }

  /** @returns {boolean} */
  get hasUnsavedWork() {
    return !this.#isSaved && JSON.stringify(this.#change()) !== this.opened;
  }

  /** @returns {Change} */
  #change() {
    const said = this.form.read();
    const painted = Object.entries(this.ground ?? {}).filter(([key]) => PAINTED.includes(key));
    const entry = this.setting ? said[this.setting] : { ...said, ...Object.fromEntries(painted) };
    // Under another id, the mod's own entry is renamed, and a built-in one is copied.
    const id = this.setting ?? (this.entry?.origin === "added" ? this.entry.id : (entry.id ?? ""));
    return { action: "put", section: this.section, id, entry };
  }

  /** @returns {HTMLElement} */
  #draw() {
    const { entry, section, mod } = this;
    /** @type {(text: string, action: Change["action"]) => HTMLElement} */
    const discard = (text, action) =>
      html(
        "button",
        {
          onclick: () =>
            confirm(`${text}: ${entry?.id}?`) &&
            this.#send({ action, section, id: entry?.id ?? "" }),
        },
        text,
      );
    const duplicate = () => this.go(section, undefined, { ...this.#change().entry, id: undefined });
    const header = html(
      "header",
      {},
      html(
        "h2",
        {},
        entry ? (this.setting ? titleOf(entry.id) : nameOf(entry)) : `New in ${titleOf(section)}`,
      ),
      entry && !this.setting && html("button", { onclick: duplicate }, "Duplicate"),
      entry?.origin === "built-in" && !this.setting && discard("Remove from the game", "remove"),
      entry?.origin === "changed" && discard("Back to built-in", "revert"),
      entry?.origin === "removed" && discard("Restore", "revert"),
      entry?.origin === "added" && discard("Delete", "revert"),
      html(
        "button",
        { id: "save", class: "main", title: "Ctrl-S", onclick: () => this.save() },
        "Save",
      ),
    );
    const painter = this.ground && makePainter(mod, this.ground, () => this.#previewSoon());
    const simulator = section === "stages" && makeSimulator(mod, () => this.#change());
    return html(
      "div",
      { class: "entry" },
      header,
      html("div", {}, this.#above, painter, html("section", { class: "card" }, this.form.element)),
      html("div", { class: "beside" }, this.#verdict, simulator, this.#insight),
    );
  }

  /** @returns {void} */
  #previewSoon() {
    const turn = ++this.#previews;
    setTimeout(() => turn === this.#previews && this.#preview(), PREVIEW_DELAY_MS);
  }

  /** @returns {Promise<void>} */
  async #preview() {
    const { mod, section } = this;
    const turn = ++this.#previews;
    const change = this.#change();
    const isAbility = ["abilities", "techs", "items"].includes(section);
    const answer = await ask("preview", {
      change,
      ability: isAbility ? change.entry.id : undefined,
    });
    if (turn !== this.#previews) return;

    const isSound = answer.faults.length === 0;
    fill(
      this.#verdict,
      isSound ? html("p", { class: "sound" }, "No faults.") : faultList(answer.faults),
    );
    if (section === "jobs" && answer.jobs) {
      const tree = drawJobTree(answer.jobs, (id) => this.go("jobs", id), change.entry.id);
      fill(this.#above, html("section", { class: "card" }, tree));
    }
    fill(
      this.#insight,
      answer.ability && drawAbility(answer.ability, section === "abilities"),
      ...(section === "stages" ? drawFights(mod, change.entry) : []),
    );
  }

  /** @returns {Promise<void>} */
  async save() {
    const change = this.#change();
    const id = change.entry?.id;
    const isTaken =
      id !== this.entry?.id && this.mod.entries(this.section).some((each) => each.id === id);
    if (!isTaken || confirm(`There is a ${id} already. Replace it?`)) await this.#send(change);
  }

  /**
   * @param {Change} change
   * @returns {Promise<void>}
   */
  async #send(change) {
    const answer = await ask("save", { change, revision: this.mod.revision });
    if (answer.status === 200) {
      this.#isSaved = true;
      await this.mod.open();
      this.go(this.section, change.entry?.id ?? change.id);
      notify("good", `Saved in ${answer.file}.`);
    } else if (answer.status === 409) {
      this.#offerChoice(change);
    } else {
      notify("bad", "Not saved:", faultList(answer.faults));
    }
  }

  /**
   * @param {Change} change
   * @returns {void}
   */
  #offerChoice(change) {
    const reload = async () => {
      this.#isSaved = true;
      await this.mod.open();
      this.go(this.section, this.entry?.id);
    };
    const insist = async () => (await this.mod.open()) && this.#send(change);
    notify(
      "bad",
      "Not saved: the folder has changed on disk since this page read it.",
      html("button", { onclick: reload }, "Drop my change and reload"),
      html("button", { id: "insist", onclick: insist }, "Save this entry over it"),
    );
  }
}
