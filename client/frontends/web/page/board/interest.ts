// The part of a board that must be in sight. A small screen crops the rest, for larger tiles.

import { type Board, Overlay, type Point } from "../view";
import type { Box } from "./camera";

const ALWAYS = Overlay.FoeMark | Overlay.AllyMark | Overlay.Goal | Overlay.Arrival | Overlay.Ping;
const WHILE_PICKING = Overlay.Reach | Overlay.Path | Overlay.Area;

function around(tiles: Point[], board: Board): Box {
  if (tiles.length === 0) return { x: 0, y: 0, width: board.width, height: board.height };
  const [across, down] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [x, y] = [Math.min(...across), Math.min(...down)];
  return { x, y, width: Math.max(...across) + 1 - x, height: Math.max(...down) + 1 - y };
}

/** A floor's explored tiles; or everyone in a battle, a step around them, and what is marked. */
export function interestOf(board: Board): Box {
  const tilesWhere = (fits: (index: number) => unknown): Point[] =>
    board.terrains.flatMap((_, index) =>
      fits(index) ? { x: index % board.width, y: Math.floor(index / board.width) } : [],
    );
  if (board.kind === "dungeon")
    return around(
      tilesWhere((index) => board.terrains[index]),
      board,
    );
  const wanted = ALWAYS | (board.confirmVerb ? WHILE_PICKING : 0);
  const stepped = ({ x, y }: Point, by: number): Point => ({
    x: Math.min(Math.max(x + by, 0), board.width - 1),
    y: Math.min(Math.max(y + by, 0), board.height - 1),
  });
  const tiles = [
    ...tilesWhere((index) => (board.overlays[index] ?? 0) & wanted),
    ...board.units.flatMap(({ at, isStanding, isListed }) =>
      isStanding || isListed ? [stepped(at, -1), stepped(at, 1)] : [],
    ),
    ...(board.cursor ? [board.cursor] : []),
  ];
  return around(tiles, board);
}
