// The campaign's map, the job tree and a tournament's bracket.

import { act } from "./choices";
import { type Description, h, when } from "./dom";
import { picture } from "./pictures";
import type { Point, Tree, TreeNode, View } from "./view";

const PLACES_ACROSS = 4;

/** Where each node goes, as shares of the whole, and how many rows there are. */
interface Layout {
  points: Point[];
  rows: number;
  edges: [number, number][];
}

/** A road that winds from side to side. Each chapter begins a new row. */
function layPath(nodes: TreeNode[]): Layout {
  let [row, column] = [-1, 0];
  const cells = nodes.map((node, index) => {
    if (index === 0 || node.group || column === PLACES_ACROSS) [row, column] = [row + 1, 0];
    const along = (column++ + 0.5) / PLACES_ACROSS;
    return { x: row % 2 ? 1 - along : along, y: row + 0.55 };
  });
  const rows = row + 1;
  return {
    points: cells.map(({ x, y }) => ({ x, y: y / rows })),
    rows,
    edges: nodes.slice(1).map((_, index) => [index, index + 1]),
  };
}

function layTiers({ kind, nodes }: Tree): Layout {
  const depths = [...new Set(nodes.map(({ tier }) => tier))].sort((one, other) => one - other);
  const tiers = depths.map((tier) => nodes.filter((node) => node.tier === tier));
  const edges: [number, number][] = [];
  const points = nodes.map((node, index) => {
    const depth = depths.indexOf(node.tier);
    const peers = tiers[depth] ?? [];
    const across = (peers.indexOf(node) + 0.5) / peers.length;
    const along = (depth + 0.5) / tiers.length;
    const next = tiers[depth + 1]?.[Math.floor(peers.indexOf(node) / 2)];
    if (kind === "bracket" && next) edges.push([index, nodes.indexOf(next)]);
    edges.push(...node.parents.map((parent): [number, number] => [parent, index]));
    return kind === "bracket" ? { x: along, y: across } : { x: across, y: along };
  });
  return { points, edges, rows: kind === "bracket" ? (tiers[0]?.length ?? 1) : tiers.length };
}

function nodeElement(view: View, node: TreeNode, { x, y }: Point): Description {
  const row = node.id ? view.rows.find(({ id }) => id === node.id) : undefined;
  const classes = when({ "is-current": node.isFocused, "is-mine": node.isMine });
  return h(
    `div.node.is-${node.state}${classes}`,
    {
      variables: { x, y },
      on: { click: () => row && act(view, node.isFocused ? "choose" : "point", "rows", row) },
    },
    node.look && picture(node.look, 64),
    h("span", {}, node.label),
  );
}

/** It repeats what the list says, so a screen reader is spared it. */
export function treeElement(view: View, tree: Tree): Description {
  const { points, rows, edges } = tree.kind === "path" ? layPath(tree.nodes) : layTiers(tree);
  let chapters = 0;
  const at = (index: number): Point => points[index] ?? { x: 0, y: 0 };
  const edge = ([from, to]: [number, number]): Description =>
    h(`line.edge.is-${tree.nodes[to]?.state}`, {
      attributes: {
        x1: `${at(from).x * 100}%`,
        y1: `${at(from).y * 100}%`,
        x2: `${at(to).x * 100}%`,
        y2: `${at(to).y * 100}%`,
      },
    });
  return h(
    `div.tree.is-${tree.kind}`,
    { variables: { rows }, attributes: { "aria-hidden": "true" } },
    h("svg", {}, edges.map(edge)),
    tree.nodes.map((node, index) => [
      node.group &&
        h("span.chapter", { variables: { y: at(index).y, chapter: chapters++ } }, node.group),
      nodeElement(view, node, at(index)),
    ]),
  );
}
