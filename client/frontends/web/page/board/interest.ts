// The part of a board that matters just now. A small screen crops the rest, for larger tiles.

import { type Board, Overlay, type Point, type Unit } from "../view";
import type { Interest } from "./camera";

const ALWAYS = Overlay.FoeMark | Overlay.AllyMark | Overlay.Goal | Overlay.Arrival | Overlay.Ping;
const WHILE_PICKING = Overlay.Reach | Overlay.Path | Overlay.Area;
/** Enough for all that the next three rooms hold. */
const TILES_AHEAD = 28;
/** How large tiles must be before the camera stops cropping to each. */
const PIXELS = { floor: 26, ahead: 22, field: 56, fighters: 44, choices: 34 };

function around(tiles: Point[], board: Board, pixels: number): Interest {
  if (tiles.length === 0) return { x: 0, y: 0, width: board.width, height: board.height, pixels };
  const [across, down] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [x, y] = [Math.min(...across), Math.min(...down)];
  return { x, y, width: Math.max(...across) + 1 - x, height: Math.max(...down) + 1 - y, pixels };
}

function tilesWhere(board: Board, fits: (index: number) => unknown): Point[] {
  return board.terrains.flatMap((_, index) =>
    fits(index) ? { x: index % board.width, y: Math.floor(index / board.width) } : [],
  );
}

/** All that is explored; or, as the way behind the party is closed, what lies ahead. */
function ofFloor(board: Board): Interest[] {
  const explored = tilesWhere(board, (index) => board.terrains[index]);
  const party = board.things[board.things.length - 1]?.at.x ?? 0;
  const near = board.things.map(({ at }) => at.x).filter((x) => x <= party + TILES_AHEAD);
  const ahead = explored.filter(({ x }) => x >= party - 1 && x <= Math.max(...near) + 1);
  return [around(explored, board, PIXELS.floor), around(ahead, board, PIXELS.ahead)];
}

/** Everyone and a step around them; or just the fighters; or what there is to choose from. */
function ofBattle(board: Board): Interest[] {
  const overlaid = (wanted: number): Point[] =>
    tilesWhere(board, (index) => (board.overlays[index] ?? 0) & wanted);
  const spread = (units: Unit[], reach: (unit: Unit) => number): Point[] =>
    units.flatMap((unit) =>
      [-reach(unit), reach(unit)].map((by) => ({
        x: Math.min(Math.max(unit.at.x + by, 0), board.width - 1),
        y: Math.min(Math.max(unit.at.y + by, 0), board.height - 1),
      })),
    );
  const bodies = (wanted: (unit: Unit) => unknown): Point[] =>
    spread(board.units.filter(wanted), ({ size }) => (size - 1) / 2);
  const choices = [
    ...overlaid(board.confirmVerb ? WHILE_PICKING : 0),
    ...bodies((unit) => unit.isActing || unit.hpChange),
    ...(board.cursor ? [board.cursor] : []),
  ];
  const fighters = [...choices, ...overlaid(ALWAYS), ...bodies((unit) => unit.isListed)];
  const present = board.units.filter(({ isStanding, isListed }) => isStanding || isListed);
  return [
    around([...fighters, ...spread(present, () => 1)], board, PIXELS.field),
    around(fighters, board, PIXELS.fighters),
    ...(board.confirmVerb ? [around(choices, board, PIXELS.choices)] : []),
  ];
}

/** A battle's zoom comes and goes, which is motion that a calm player has asked to be spared. */
export function interestsOf(board: Board, isCalm: boolean): Interest[] {
  if (board.kind === "dungeon") return ofFloor(board);
  return isCalm ? [] : ofBattle(board);
}
