// Lines of styled text, as paragraphs and as tables.

import { type Child, type Description, h, when } from "./dom";
import { picture } from "./pictures";
import type { Line, Span } from "./view";

/** The cell before the last ones takes up this many columns, so that those line up. */
const WIDEST = 8;
const JOINT = " · ";

export interface Cell {
  isLast: boolean;
  content: Child[];
}

export function gauge(style: string, share: number): Description {
  return h(`span.gauge.${style}`, { variables: { share: Math.max(0, Math.min(1, share)) } });
}

/** A browser would break a line after the dash of "59–70", or within "3 MP". */
function withWholeRanges(text: string): Child[] {
  return text
    .split(/(\d+–\d+|\d+ [HJMX]P\b)/)
    .map((part, index) => (index % 2 === 1 ? h("span.range", {}, part) : part));
}

function span({ kind, style, text, share }: Span): Child {
  if (kind === "gauge") return gauge(style, share ?? 0);
  if (kind === "cell" || kind === "lastCell") return " ";
  if (kind === "symbol" && text === "· ") return false;
  return h(
    `span.ink.${style}`,
    { attributes: { "aria-hidden": kind === "symbol" && "true" } },
    text && withWholeRanges(text),
  );
}

export function inline(line: Line): Child[] {
  return line.spans.map(span);
}

/** The same, set apart at the first " · ", so that each part can have a line of its own. */
export function heading({ spans }: Line): Child[] {
  const at = spans.findIndex(({ text }) => text?.includes(JOINT));
  const joined = spans[at];
  if (!joined?.text) return spans.map(span);
  const [before, ...after] = joined.text.split(JOINT);
  return [
    h("span.lead", {}, [...spans.slice(0, at), { ...joined, text: before }].map(span)),
    h("span.joint", {}, JOINT),
    h(
      "span.sequel",
      {},
      [{ ...joined, text: after.join(JOINT) }, ...spans.slice(at + 1)].map(span),
    ),
  ];
}

export function words(line: Line): string {
  return line.spans
    .map(({ kind, text }) => (kind === "text" ? (text ?? "") : " "))
    .join("")
    .trim();
}

export function cells(line: Line): Cell[] {
  let cell: Cell = { isLast: false, content: [] };
  const all = [cell];
  for (const each of line.spans) {
    if (each.kind === "cell" || each.kind === "lastCell")
      all.push((cell = { isLast: each.kind === "lastCell", content: [] }));
    else cell.content.push(span(each));
  }
  return all;
}

function icon(line: Line): Child {
  return line.look && picture(line.look, 32);
}

function tableRow(line: Line): Description {
  return h(
    `tr.line${when({ "is-inner": line.isInner })}`,
    {},
    cells(line).map(({ isLast, content }, index, all) =>
      h(
        `td.cell${when({ "is-last": isLast })}`,
        { attributes: { colspan: !isLast && (all[index + 1]?.isLast ?? true) && WIDEST - index } },
        index === 0 && icon(line),
        content,
      ),
    ),
  );
}

/** Neighbouring lines that have cells become one table, with any caption between like rows. */
export function paragraphs(lines: Line[]): Child[] {
  const blocks: Description[] = [];
  const widths = lines.map((line) => cells(line).length);
  for (const [index, line] of lines.entries()) {
    const last = blocks[blocks.length - 1];
    const above = widths[index - 1] ?? 1;
    const isCaption = line.spans.length > 0 && above > 1 && above === widths[index + 1];
    if (widths[index] === 1 && !isCaption)
      blocks.push(h(`p.line${when({ "is-inner": line.isInner })}`, {}, icon(line), inline(line)));
    else if (last?.selector === "table.lines") last.children.push(tableRow(line));
    else blocks.push(h("table.lines", { attributes: { role: "presentation" } }, tableRow(line)));
  }
  return blocks;
}
