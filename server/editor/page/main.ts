// The editor's frame. The address says which page is open, so reloading and going back both work.

import { type Child, type Description, h, patch, when } from "./client";
import "./style/frame.css";
import "./style/form.css";
import "./style/painters.css";

import { drafts, draftsAlarm, startDrafts } from "./drafts";
import { showPictures, startEasel } from "./easel";
import { Editing } from "./editing";
import { entryPage } from "./entry";
import { faultList } from "./faults";
import { menu } from "./form/inputs";
import { dismissNotice, drawWith, hint, isAsking, notify, overlays, redraw } from "./frame";
import { jobTree } from "./job_tree";
import { overview, sectionList } from "./lists";
import { findEntry, linkTo, mod, openMod } from "./mod";
import { reopen, save } from "./saving";
import { sections } from "./schema";
import { type Answer, ask } from "./server";
import { trialPanel } from "./trial";
import { titleOf } from "./words";

const COMMON_KINDS = ["stages", "maps", "enemies", "abilities", "jobs", "relics", "pictures"];

const root = document.getElementById("editor") as HTMLElement;
let whole: { revision: string; answer?: Answer<"preview"> } | undefined;

function wholeJobTree(): Child {
  if (whole?.revision !== mod.revision) {
    const asking: typeof whole = (whole = { revision: mod.revision });
    void ask("preview").then((answer) => ((asking.answer = answer), redraw()));
  }
  return whole.answer?.jobs ? jobTree(whole.answer.jobs) : faultList(whole.answer?.faults ?? []);
}

/** The pages that are not a kind of content. */
const TOOLS: Record<string, () => Child> = {
  overview,
  job_tree: wholeJobTree,
  simulator: () => trialPanel(),
};

function currentPlace(): { page: string; editing?: Editing } {
  const [page = "", written = ""] = location.hash.slice(1).split("/");
  if (!Object.hasOwn(sections(), page))
    return { page: Object.hasOwn(TOOLS, page) ? page : "overview" };
  const name = new URLSearchParams(`name=${written}`).get("name") ?? "";
  const exists = name.startsWith("+") || findEntry(page, name) || drafts.has(`${page}/${written}`);
  return { page, editing: exists ? Editing.open(page, name) : undefined };
}

function navigation(page: string): Description {
  const others = Object.keys(sections()).filter((kind) => !COMMON_KINDS.includes(kind));
  const groups = [Object.keys(TOOLS), COMMON_KINDS, others.sort()];
  const link = (to: string): Description =>
    h("a", { attributes: { href: linkTo(to), "aria-current": to === page } }, titleOf(to));
  return h(
    "nav",
    { attributes: { "aria-label": "Pages" } },
    h("b", {}, "Mod editor"),
    h(
      "div.pages",
      {},
      groups.map((group) => [h("hr", {}), group.map(link)]),
    ),
    menu(
      groups.flat().map((each) => [each, titleOf(each)]),
      {
        value: page,
        set: (to) => (location.hash = linkTo(String(to))),
        attributes: { "aria-label": "Page" },
      },
    ),
  );
}

function draw(): void {
  const { page, editing } = currentPlace();
  const kind = sections()[page];
  const body = editing
    ? entryPage(editing)
    : [
        h("header", {}, h("h1", {}, titleOf(page))),
        kind ? hint(kind.description) : TOOLS[page]?.(),
      ];
  patch(
    root,
    draftsAlarm(),
    h(
      `div.frame${when({ "has-entry": editing })}`,
      {},
      navigation(page),
      kind && sectionList(page),
      h("main", { key: editing?.key ?? page }, body),
    ),
    overlays(),
  );
}

/** Someone who comes back from a text editor sees what they did there. */
async function lookAtDisk(): Promise<void> {
  const known = mod.revision;
  const { revision } = await ask("preview");
  if (!revision || revision === known || known !== mod.revision) return;
  await reopen();
  notify("good", "The folder changed on disk, and has been read again.");
}

function takeKey(event: KeyboardEvent): void {
  const { editing } = currentPlace();
  const key = event.key?.toLowerCase();
  const isSearching = document.activeElement?.matches("[type=search]") && key !== "s";
  if (!editing || !(event.ctrlKey || event.metaKey) || isAsking() || isSearching) return;
  if (key === "s") void save(editing);
  else if (key === "y" || (key === "z" && event.shiftKey)) editing.redo();
  else if (key === "z") editing.undo();
  else return;
  event.preventDefault();
}

async function start(): Promise<void> {
  const [{ drafts: kept, faults }] = await Promise.all([openMod(), startEasel()]);
  if (!kept) return patch(root, faultList(faults));
  showPictures();
  drawWith(draw);
  startDrafts(kept);
  addEventListener("hashchange", dismissNotice);
  addEventListener("focus", lookAtDisk);
  addEventListener("keydown", takeKey);
  redraw();
}

void start();
