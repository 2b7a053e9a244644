/** The editor's frame: the pages, the list of entries, and going from one to another. */
import { faultList, fill, html, notify, part, titleOf } from "./dom.js";
import { EntryPage } from "./entry_page.js";
import { drawJobTree } from "./job_tree.js";
import { Mod, ask, nameOf } from "./mod.js";
import { flatten } from "./shapes.js";
import { makeSimulator } from "./simulation.js";

const mod = new Mod();
const search = html("input", { type: "search", id: "search", placeholder: "Search" });
/** @type {{ page: string, id?: string, editing?: EntryPage }} */
let place = { page: "overview" };

/** @type {Record<string, () => Promise<HTMLElement>>} the pages that are not a kind of content */
const TOOLS = {
  overview: async () => drawOverview(),
  async job_tree() {
    const { jobs, faults } = await ask("preview");
    return html(
      "section",
      { class: "card" },
      jobs ? drawJobTree(jobs, (id) => go("jobs", id)) : faultList(faults),
    );
  },
  simulator: async () => makeSimulator(mod),
};

/**
 * @param {string} section
 * @param {import("./mod.js").Entry} entry
 * @returns {HTMLElement}
 */
function drawRow(section, entry) {
  const isCurrent = section === place.page && entry.id === place.id;
  return html(
    "button",
    {
      class: "row-link",
      "data-id": entry.id,
      "aria-current": isCurrent,
      onclick: () => go(section, entry.id),
    },
    nameOf(entry),
    entry.origin !== "built-in" && html("span", { class: `badge ${entry.origin}` }, entry.origin),
    nameOf(entry) !== entry.id && html("small", {}, entry.id),
  );
}

/** @returns {HTMLElement} */
function drawOverview() {
  const changes = Object.keys(mod.sections).flatMap((section) => {
    const own = mod.entries(section).filter((entry) => entry.origin !== "built-in");
    return own.length > 0
      ? [html("h3", {}, titleOf(section)), ...own.map((each) => drawRow(section, each))]
      : [];
  });
  const advice =
    "Choose a kind of content on the left. Change what is there, duplicate it, or start anew.";
  return html(
    "section",
    { class: "card" },
    mod.faults.length > 0 && faultList(mod.faults),
    html(
      "p",
      {},
      changes.length > 0 ? "What this mod changes:" : `This mod changes nothing yet. ${advice}`,
    ),
    ...changes,
    html("p", { class: "hint" }, "To play it, start the server with --content and this folder."),
  );
}

/** @returns {void} */
function drawList() {
  const schema = mod.sections[place.page];
  part("list").hidden = !schema;
  if (!schema) return;
  const rows = html("div", { id: "entries" });
  const filter = () => {
    const wanted = search.value.trim().toLowerCase();
    const found = mod
      .entries(place.page)
      .filter((entry) => JSON.stringify([entry.id, entry.value]).toLowerCase().includes(wanted));
    fill(
      rows,
      ...found.map((entry) => drawRow(place.page, entry)),
      found.length === 0 && html("p", { class: "hint" }, "Nothing matches."),
    );
  };
  search.oninput = filter;
  filter();
  const add =
    schema.items &&
    html("button", { id: "new", onclick: () => go(place.page, undefined, {}) }, "New");
  const scrolled = part("entries")?.scrollTop ?? 0;
  fill(part("list"), html("div", { class: "controls" }, search, add), rows);
  rows.scrollTop = scrolled;
}

/** @returns {void} */
function drawPages() {
  const link = (/** @type {string} */ page) =>
    html(
      "button",
      { "data-page": page, "aria-current": page === place.page, onclick: () => go(page) },
      titleOf(page),
    );
  fill(
    part("pages"),
    ...Object.keys(TOOLS).map(link),
    html("hr"),
    ...Object.keys(mod.sections).map(link),
  );
}

/**
 * @param {string} page a tool, or a kind of content
 * @param {string} [id] the entry to open
 * @param {any} [fresh] what a new entry starts as
 * @returns {Promise<void>}
 */
async function go(page, id, fresh) {
  if (place.editing?.hasUnsavedWork && !confirm("Leave this entry without saving it?")) return;
  if (page !== place.page) search.value = "";
  const here = (place = { page, id });
  notify("good");
  drawPages();
  drawList();

  const entry = mod.entries(page).find((each) => each.id === id);
  if (entry || fresh) {
    place.editing = new EntryPage({ mod, go }, page, entry, entry ? entry.value : fresh);
    fill(part("page"), place.editing.element);
  } else {
    const about = () => html("p", { class: "hint" }, flatten(mod, mod.sections[page]).description);
    const body = page in TOOLS ? await TOOLS[page]() : about();
    if (place === here) fill(part("page"), html("header", {}, html("h2", {}, titleOf(page))), body);
  }
  part("page").parentElement?.scrollTo(0, 0);
}

/** Someone who comes back from a text editor sees what they did there. */
addEventListener("focus", async () => {
  const { revision } = await ask("preview");
  if (!revision || revision === mod.revision || place.editing?.hasUnsavedWork) return;
  await mod.open();
  await go(place.page, place.id);
  notify("good", "The folder changed on disk, and has been read again.");
});
addEventListener(
  "beforeunload",
  (event) => place.editing?.hasUnsavedWork && event.preventDefault(),
);
addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  place.editing?.save();
});

if (await mod.open()) await go("overview");
else notify("bad", faultList(mod.faults));
