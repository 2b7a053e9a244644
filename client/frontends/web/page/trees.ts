// The campaign's map, the job tree and a tournament's bracket.

import { act } from "./choices";
import { type Child, type Description, h, when } from "./dom";
import { picture } from "./pictures";
import type { Point, Tree, TreeNode, View } from "./view";

const PLACES_ACROSS = 4;

/** Where each node goes, as shares of the whole, and how many rows there are. */
interface Layout {
  points: Point[];
  rows: number;
  edges: [number, number][];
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

function edgeElements({ nodes }: Tree, { points, edges }: Layout): Description {
  const at = (index: number): Point => points[index] ?? { x: 0, y: 0 };
  const edge = ([from, to]: [number, number]): Description =>
    h(`line.edge.is-${nodes[to]?.state}`, {
      attributes: {
        x1: `${at(from).x * 100}%`,
        y1: `${at(from).y * 100}%`,
        x2: `${at(to).x * 100}%`,
        y2: `${at(to).y * 100}%`,
      },
    });
  return h("svg", {}, edges.map(edge));
}

/** A road that winds from side to side through a grid, whose rows grow with the longest name.
 * Each chapter begins a new row. */
function pathParts(view: View, tree: Tree): Child[] {
  let [rows, along] = [0, 0];
  const cells = tree.nodes.map((node, index) => {
    if (index === 0 || node.group || along === PLACES_ACROSS) [rows, along] = [rows + 1, 0];
    along++;
    return { node, x: rows % 2 ? along : PLACES_ACROSS + 1 - along, y: rows };
  });
  const points = cells.map(({ x, y }) => ({ x: (x - 0.5) / PLACES_ACROSS, y: (y - 1) / rows }));
  const edges = cells.slice(1).map((_, index): [number, number] => [index, index + 1]);
  const bands = cells
    .filter(({ node }) => node.group)
    .map(({ node, y }, chapter, firsts) =>
      h(
        "span.chapter",
        { variables: { y, end: firsts[chapter + 1]?.y ?? rows + 1, chapter } },
        node.group,
      ),
    );
  return [
    bands,
    edgeElements(tree, { points, edges, rows }),
    cells.map((cell) => nodeElement(view, cell.node, cell)),
  ];
}

/** It repeats what the list says, so a screen reader is spared it. */
export function treeElement(view: View, tree: Tree): Description {
  const attributes = { "aria-hidden": "true" };
  if (tree.kind === "path")
    return h(
      "div.tree.is-path",
      { variables: { columns: PLACES_ACROSS }, attributes },
      pathParts(view, tree),
    );
  const layout = layTiers(tree);
  return h(
    `div.tree.is-${tree.kind}`,
    { variables: { rows: layout.rows }, attributes },
    edgeElements(tree, layout),
    tree.nodes.map((node, index) => nodeElement(view, node, layout.points[index] as Point)),
  );
}
