// The lists of entries: those of one kind, and the overview of what the mod changes.

import { type Child, type Description, h, picture } from "./client";
import { drafts } from "./drafts";
import { lookOfEntry } from "./easel";
import { faultList } from "./faults";
import { button, hint, redraw } from "./frame";
import { entries, linkTo, mod, nameOf } from "./mod";
import { newName } from "./saving";
import { sections } from "./schema";
import { type Json, getText } from "./values";
import { titleOf } from "./words";

interface Row {
  link: string;
  name: string;
  value: Json;
  badges: string[];
  id?: string;
}

let search = { section: "", text: "" };

/** The mod's own work comes first. */
function rowsOf(section: string): Row[] {
  const saved = entries(section).map(({ id, value, origin }) => {
    const link = linkTo(section, id);
    const badges = [origin, drafts.has(link.slice(1)) ? "draft" : ""];
    return {
      link,
      id,
      value,
      name: nameOf(section, id),
      badges: badges.filter((each) => each && each !== "built-in"),
    };
  });
  const unsaved = [...drafts]
    .filter(
      ([key, draft]) => draft.section === section && !saved.some(({ link }) => link === `#${key}`),
    )
    .map(([key, { value }]) => {
      const name = getText(value, "name") || getText(value, "id") || "New";
      return { link: `#${key}`, name, value, badges: ["draft"] };
    });
  return [...unsaved, ...saved.filter(isOwn), ...saved.filter((row) => !isOwn(row))];
}

function isOwn(row: Row): boolean {
  return row.badges.some((badge) => badge !== "draft");
}

function describeRow(section: string, { link, name, badges, id }: Row): Description {
  const look = id && lookOfEntry(section, id);
  return h(
    "a.listed",
    { key: link, attributes: { href: link, "aria-current": link === location.hash } },
    look && picture(look, 28),
    h("span", {}, name),
    badges.map((badge) => h(`small.badge.is-${badge}`, {}, badge)),
  );
}

export function sectionList(section: string): Description {
  if (search.section !== section) search = { section, text: "" };
  const wanted = search.text.trim().toLowerCase();
  const found = rowsOf(section).filter((row) =>
    JSON.stringify([row.name, row.value]).toLowerCase().includes(wanted),
  );
  const input = (event: Event): void => (
    (search.text = (event.target as HTMLInputElement).value), redraw()
  );
  return h(
    "aside",
    { key: section, attributes: { "aria-label": titleOf(section) } },
    h(
      "div.item",
      {},
      h("input", {
        attributes: { type: "search", name: "search", placeholder: "Search" },
        on: { input },
      }),
      sections()[section]?.items &&
        button("New", () => (location.hash = linkTo(section, newName()))),
    ),
    h(
      "div.entries",
      {},
      found.map((row) => describeRow(section, row)),
      found.length === 0 && hint("Nothing matches."),
    ),
  );
}

export function overview(): Child {
  const changes = Object.keys(sections()).flatMap((section) => {
    const own = rowsOf(section).filter((row) => row.badges.length > 0);
    return own.length > 0
      ? [h("h2", {}, titleOf(section)), ...own.map((row) => describeRow(section, row))]
      : [];
  });
  const advice =
    "This mod changes nothing yet. Choose a kind of content, and change what is there, duplicate it, or start anew.";
  return [
    faultList(mod.faults),
    h(
      "section.panel",
      {},
      changes.length > 0 ? changes : h("p", {}, advice),
      hint("To play the whole mod, start the server with --content and this folder."),
    ),
  ];
}
