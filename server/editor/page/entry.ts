// The page of one entry: its painter and its form, and beside them what the rules make of it.

import { type Child, type Description, h, picture } from "./client";
import { isKept } from "./drafts";
import { lookOfEntry, pictureIdOf } from "./easel";
import { Editing } from "./editing";
import { type Fault, explain, faultElsewhere } from "./faults";
import { form, pictureIds } from "./form/form";
import { button, hint, redraw } from "./frame";
import { jobTree } from "./job_tree";
import { findEntry, linkTo, nameOf } from "./mod";
import { fightPainter } from "./painters/fight";
import { mapPainter } from "./painters/map";
import { piecePainter } from "./painters/piece";
import { spritePainter } from "./painters/sprite";
import { REMOVALS, duplicate, newName, remove, save } from "./saving";
import type { Preview } from "./server";
import { play, trialPanel } from "./trial";
import { get, getText } from "./values";
import { counted, titleOf, titleOfPlace } from "./words";

function hasFights(editing: Editing): boolean {
  return editing.schema.properties?.fights !== undefined;
}

function painter(editing: Editing): Child {
  if (editing.section === "maps") return mapPainter(editing);
  if (editing.section === "map_pieces") return piecePainter(editing);
  if (editing.section === "pictures") return spritePainter(editing);
  return hasFights(editing) && fightPainter(editing);
}

/** Opens the folds around a place, and puts the cursor there. */
function reveal(editing: Editing, place: string): void {
  for (const step of place.matchAll(/[.[]|$/g)) editing.folds.set(place.slice(0, step.index), true);
  redraw();
  requestAnimationFrame(() => document.getElementsByName(place)[0]?.focus());
}

function describeFault(editing: Editing, fault: Fault): Child {
  if (!editing.owns(fault)) return faultElsewhere(fault, editing.entry?.id);
  const path = fault.place.split(/[.[\]]/).filter(Boolean);
  const click = (): void => reveal(editing, fault.place);
  return [
    fault.place && [h("button.place", { on: { click } }, titleOfPlace(fault.place)), ": "],
    explain(fault, get(editing.value, ...path)),
  ];
}

/** It never vouches for what the server has not seen. */
function verdict(editing: Editing): Description {
  const { faults, isChecked } = editing;
  const items = faults.map((fault) => h("li", {}, describeFault(editing, fault)));
  return h(
    "div.verdict",
    {},
    items.length > 0
      ? h("ul.faults", {}, items)
      : h("p.sound", {}, isChecked ? "No faults." : "Checking…"),
  );
}

function reach({ jp_cost, reach }: NonNullable<Preview["ability"]>, isSold: boolean): Description {
  const looks: Record<string, string> = { "#": ".is-area", "*": ".is-area", "+": ".is-range" };
  const tile = (sign: string): Description =>
    h(`span.spot${looks[sign] ?? ""}`, {}, "@*".includes(sign) && "@");
  return h(
    "section.panel",
    { key: "reach" },
    isSold && h("p.result", {}, `${jp_cost} JP`),
    h(
      "div.reach",
      { variables: { columns: reach[0]?.length ?? 1 } },
      [...reach.join("")].map(tile),
    ),
    hint("Blue is its range from @. Orange is its area, aimed to the right."),
  );
}

/** How a saved entry looks in the game, and the way to its picture. */
function portrait({ section, entry }: Editing): Child {
  const id = entry && section !== "pictures" && pictureIdOf(section, entry.id);
  if (!entry || !id) return false;
  const look = lookOfEntry(section, entry.id);
  const paint = (): void => {
    const exists = findEntry("pictures", id) !== undefined;
    const editing = Editing.open("pictures", exists ? id : newName());
    if (!exists) editing.replace({ id });
    location.hash = editing.key;
  };
  return h(
    "section.panel.controls",
    { key: "look" },
    look && picture(look, 80),
    button("Paint its picture", paint),
  );
}

function header(editing: Editing): Description {
  const { section, entry, isSetting, isDraft, faults } = editing;
  const typed = isSetting ? "" : getText(editing.value, "name");
  const title = typed || (entry ? nameOf(section, entry.id) : editing.id || "New");
  const state = [
    isDraft
      ? isKept(editing.key)
        ? "Draft kept, not saved"
        : "Keeping the draft…"
      : entry && titleOf(entry.origin),
    faults.length > 0 && counted(faults.length, "fault"),
  ];
  const canRemove = entry && !(isSetting && entry.origin === "built-in");
  return h(
    "header",
    {},
    h(
      "div.title-line",
      {},
      h("a.back", { attributes: { href: linkTo(section) } }, `‹ ${titleOf(section)}`),
      h("h1", {}, title),
      h("small.state", {}, state.filter(Boolean).join(" · ")),
    ),
    h(
      "div.controls",
      {},
      button("Undo", () => editing.undo(), "", { title: "Ctrl-Z", disabled: !editing.canUndo }),
      button("Redo", () => editing.redo(), "", {
        title: "Ctrl-Shift-Z",
        disabled: !editing.canRedo,
      }),
      button("Discard draft", () => editing.discard(), "", { disabled: !isDraft }),
      !isSetting && button("Duplicate", () => duplicate(editing)),
      canRemove && button(REMOVALS[entry.origin], () => remove(editing, entry)),
      h("span.gap", {}),
      hasFights(editing) &&
        button("▶ Play this stage", () => play(editing), "", { disabled: faults.length > 0 }),
      button("Save", () => save(editing), ".is-main", { title: "Ctrl-S" }),
    ),
  );
}

export function entryPage(editing: Editing): Description {
  editing.check();
  const { section, preview } = editing;
  return h(
    "div.entry",
    { key: editing.key },
    header(editing),
    h(
      "div.work",
      {},
      editing.isOvertaken &&
        h("p.alarm", {}, "This entry has changed on disk since your draft began."),
      painter(editing),
      h("section.panel.form", { key: "form" }, form(editing), pictureIds()),
      section === "jobs" && preview?.jobs && jobTree(preview.jobs, editing.id),
    ),
    h(
      "div.beside",
      {},
      verdict(editing),
      !!preview?.ability && reach(preview.ability, section === "abilities"),
      hasFights(editing) && trialPanel(editing),
      portrait(editing),
    ),
  );
}
