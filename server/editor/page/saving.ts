// Saving, copying and removing entries. Whatever would reach beyond the entry is shown first.

import { type Child, h } from "./client";
import { keepDraft } from "./drafts";
import { showPictures } from "./easel";
import { Editing } from "./editing";
import { dependence, entryLink, faultList } from "./faults";
import { button, confirmed, notify } from "./frame";
import { type Entry, linkTo, mod, nameOf, openMod } from "./mod";
import { CONFLICT, type Change, type Effect, OK, ask } from "./server";
import { getText, isSame, put } from "./values";
import { counted } from "./words";

export async function reopen(): Promise<void> {
  await openMod();
  showPictures();
}

/** Goes to a page without the dismissal of the notice that following a link brings. */
function stayAt(link: string): void {
  history.replaceState(null, "", link);
}

/** The file that it went to; or undefined, once the modder knows why not. */
async function send(
  change: Change,
  refusal?: (faults: string[]) => Child,
): Promise<string | undefined> {
  const answer = await ask("save", { change, revision: mod.revision });
  if (answer.status === CONFLICT) {
    await reopen();
    const warning = "Saving replaces only this entry, and leaves the rest as it is there now.";
    const insists = await confirmed("The folder has changed on disk", warning, "Save this entry");
    return insists ? send(change, refusal) : undefined;
  }
  if (answer.status === OK) await reopen();
  else notify("bad", "Not saved. ", refusal?.(answer.faults) ?? faultList(answer.faults));
  return answer.file;
}

export async function save(editing: Editing): Promise<void> {
  const { section, rival, change, id } = editing;
  if (rival && rival.origin !== "built-in") return notify("bad", "Not saved: that id is taken.");
  const replacing = `${nameOf(section, id)} has the id ${id}. This would take its place in the game.`;
  if (rival && !(await confirmed("Replace a built-in entry?", replacing, "Replace it"))) return;
  const warning = "It has changed on disk since this draft began. The draft would replace that.";
  if (editing.isOvertaken && !(await confirmed("Save over it?", warning, "Save this entry")))
    return;

  const isListed = (faults: string[]): boolean => isSame(faults, editing.preview?.faults);
  const file = await send(change, (faults) =>
    isListed(faults) ? "Mend its faults first. Your draft is kept." : faultList(faults, change.id),
  );
  if (!file) return;
  // The modder may have typed on meanwhile.
  const latest = editing.value;
  const isDraft = editing.isDraft;
  keepDraft(editing.key, null);
  if (isDraft && !isSame(latest, change.entry)) Editing.open(section, id).replace(latest);
  if (location.hash === `#${editing.key}`) stayAt(linkTo(section, id));
  notify("good", `Saved in ${file}.`);
}

/** A name for the page of an entry that has no id yet. */
export function newName(): string {
  return `+${Date.now()}`;
}

export function duplicate({ section, value, id }: Editing): void {
  const copy = Editing.open(section, newName());
  const name = getText(value, "name") && `${getText(value, "name")} copy`;
  const named = put(value, ["name"], name || undefined);
  copy.replace(put(named, ["id"], name ? copy.idFor(name) : `${id}_copy`));
  location.hash = copy.key;
}

function describeEffects(effects: Effect[]): Child {
  const line = ({ section, id, change, fields = [] }: Effect): Child =>
    h("li", {}, entryLink(section, id), change === "changed" ? ` ${dependence(fields[0])}.` : "");
  const headings = {
    removed: "These go with it:",
    changed: "These change with it:",
    added: "These come back with it:",
  };
  return Object.entries(headings).map(([kind, heading]) => {
    const some = effects.filter((each) => each.change === kind);
    return some.length > 0 && [h("p", {}, heading), h("ul", {}, some.map(line))];
  });
}

export const REMOVALS: Record<Entry["origin"], string> = {
  "built-in": "Remove from the game",
  changed: "Back to built-in",
  added: "Delete",
  removed: "Restore",
};

/** Does what REMOVALS names, and offers the way back. */
export async function remove(
  editing: Editing,
  { id, origin, value, ...home }: Entry,
): Promise<void> {
  const { section } = editing;
  const [verb, name] = [REMOVALS[origin], nameOf(section, id)];
  const change: Change = { action: origin === "built-in" ? "remove" : "revert", section, id };
  const { effects, faults } = await ask("foresee", { change });
  const added = faults.filter((each) => !mod.faults.includes(each));
  if (added.length > 0)
    return void (await confirmed(`${name} is still needed`, faultList(added, id)));

  const others = effects?.filter((each) => each.section !== section || each.id !== id);
  const body = !others
    ? "What depends on it cannot be worked out while the mod has faults."
    : others.length > 0
      ? describeEffects(others)
      : "Nothing else changes.";
  if (!(await confirmed(`${verb}: ${name}?`, body, verb))) return;
  const file = await send(change);
  if (!file) return;
  if (origin === "added" && !editing.isDraft) stayAt(linkTo(section));
  const action = origin === "built-in" ? "revert" : origin === "removed" ? "remove" : "put";
  const undo = async (): Promise<void> => {
    if (!(await send({ action, section, id, entry: value, ...home }))) return;
    stayAt(linkTo(section, id));
    notify("good", `${name} is as it was.`);
  };
  const reach = others?.length ? ` That touched ${counted(others.length, "other")}.` : "";
  notify("good", `Saved in ${file}.${reach} `, button("Take it back", undo, ".is-small"));
}
