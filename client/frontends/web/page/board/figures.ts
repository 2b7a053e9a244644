// Whoever stands on the board: a battle's units, or the things of a dungeon.

import { type Pose, poses } from "../core";
import type { Point, Unit } from "../view";
import {
  type Brush,
  INK,
  type Patch,
  box,
  colourOf,
  fill,
  label,
  oval,
  stamp,
  stroke,
  wave,
} from "./brush";

const HEIGHT = 1.22;
const FEET = 0.88;
/** On smaller tiles than this, a floor's things are drawn larger than life. */
const SMALL_TILE_PIXELS = 24;

function paintBase(brush: Brush, unit: Unit, { x, y }: Pose): void {
  oval(brush, x + 0.5, y + 0.76, 0.41 * Math.sqrt(unit.size), 0.2 * Math.sqrt(unit.size));
  fill(brush, "#1e153370");
  stroke(brush, INK, 0.1);
  stroke(brush, unit.isActing ? "#ffe95c" : unit.colour, 0.06);
}

function paintBody(brush: Brush, unit: Unit, pose: Pose, index: number): void {
  const { context } = brush;
  const breath = unit.isStanding ? 0.022 * wave(brush, unit.isOpen ? 800 : 1900, index * 0.37) : 0;
  const place = [
    pose.x + 0.5,
    pose.y + FEET - pose.lift,
    HEIGHT * unit.size,
    pose.squash + breath,
  ] as const;
  context.globalAlpha = 1 - pose.fade;
  stamp(brush, unit.look, ...place);
  context.globalAlpha *= pose.flash;
  if (pose.flash > 0) stamp(brush, unit.look, ...place, true);
  context.globalAlpha = 1;
}

function paintHealth(brush: Brush, unit: Unit, { x, y }: Pose): void {
  const [low, high] = [unit.hp, unit.hp + unit.hpChange].sort((one, other) => one - other) as [
    number,
    number,
  ];
  const bar = (hp: number, colour: string): void => {
    box(brush, x + 0.12, y + 0.88, (0.76 * hp) / unit.maxHp, 0.1, 0.04);
    fill(brush, colour);
  };
  box(brush, x + 0.09, y + 0.85, 0.82, 0.16, 0.07);
  fill(brush, INK);
  bar(high, unit.hpChange > 0 ? "#9cf5c8" : `rgb(255 255 255 / ${0.8 + 0.2 * wave(brush, 600)})`);
  bar(low, colourOf(unit.side === 0 ? "hp" : "enemy"));
  unit.badges
    .slice(0, 3)
    .forEach((look, place) => stamp(brush, look, x + 0.1, y + 0.84 - place * 0.28, 0.32));
  if (unit.weakness) stamp(brush, unit.weakness, x + 0.88, y + 0.86, 0.32);
}

function paintForecast(brush: Brush, unit: Unit, { x, y }: Pose, taken: Patch[]): void {
  if (unit.hpChange === 0) return;
  const change = `${unit.hpChange > 0 ? "+" : "−"}${Math.abs(unit.hpChange)}`;
  const harm = unit.side === 0 ? colourOf("bad") : "#fffbf0";
  const colour = unit.hpChange > 0 ? colourOf("good") : harm;
  const isSure = unit.hitPercent <= 0 || unit.hitPercent >= 100;
  const top = y + FEET - HEIGHT * unit.size + 0.3;
  label(brush, change, x + 0.5, top, 0.34, colour, taken);
  if (unit.mayFall) label(brush, "Lethal", x + 0.5, top + 0.36, 0.22, colourOf("gold"), taken);
  else if (!isSure) label(brush, `${unit.hitPercent}%`, x + 0.5, top + 0.36, 0.22, colour, taken);
}

function paintSigns(brush: Brush, unit: Unit, { x, y }: Pose): void {
  const { context } = brush;
  const top = y + FEET - HEIGHT * unit.size;
  if (unit.isActing && unit.hpChange === 0 && !brush.board.isPast) {
    const tip = Math.max(top, -0.3) + 0.06 * wave(brush, 800);
    context.beginPath();
    context.moveTo(x + 0.5, tip);
    context.lineTo(x + 0.34, tip - 0.2);
    context.lineTo(x + 0.66, tip - 0.2);
    context.closePath();
    stroke(brush, INK, 0.08);
    fill(brush, "#ffe95c");
  }
  if (unit.aim && unit.hpChange === 0) label(brush, "!", x + 0.9, top + 0.25, 0.5, "#ff5470");
  if (unit.isLeader || unit.isWard)
    label(brush, unit.isWard ? "♥" : "★", x + 0.12, y + 0.14, 0.3, "#ffe95c");
  if (unit.poise > 0) label(brush, "◆".repeat(unit.poise), x + 0.5, y + 1.1, 0.2, "#bfe6ff");
}

function paintIncoming(brush: Brush, unit: Unit, { x, y }: Pose, taken: Patch[]): void {
  if (unit.incoming <= 0) return;
  box(brush, x + 0.2, y + 0.56, 0.6, 0.28, 0.1);
  fill(brush, "#c4123c");
  stroke(brush, INK, 0.035);
  const text = unit.incoming >= unit.hp ? "KO" : `−${unit.incoming}`;
  label(brush, text, x + 0.5, y + 0.7, 0.22, "#fffbf0");
  taken.push({ x: x + 0.5, y: y + 0.7, across: 0.35, down: 0.16 });
}

function paintArrow(brush: Brush, from: Point, to: Point, colour: string): void {
  const { context } = brush;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return;
  context.save();
  context.translate(from.x + 0.5, from.y + 0.55);
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  const tip = length - 0.22;
  context.beginPath();
  context.moveTo(0.36, 0);
  context.lineTo(tip, 0);
  context.moveTo(tip - 0.16, -0.13);
  context.lineTo(tip, 0);
  context.lineTo(tip - 0.16, 0.13);
  context.lineCap = "round";
  stroke(brush, INK, 0.11);
  stroke(brush, colour, 0.055);
  context.restore();
}

/** From each maker to its mark, and from whoever would be shoved to where. */
function paintIntents(brush: Brush, { at, aim, shovedTo }: Unit): void {
  if (shovedTo) paintArrow(brush, at, shovedTo, "#fffbf0");
  if (aim) paintArrow(brush, shovedTo ?? at, aim, "#ff8fa3");
}

/** Returns where their numbers are, which other words should leave clear. */
export function paintUnits(brush: Brush): Patch[] {
  const { units } = brush.board;
  const placed = poses(units.length, brush.nowMs)
    .map((pose, index) => ({ pose, index, unit: units[index] as Unit }))
    .filter(({ pose }) => pose.fade < 1)
    .sort(
      (one, other) =>
        Number(one.unit.isStanding ?? 0) - Number(other.unit.isStanding ?? 0) ||
        one.pose.y - other.pose.y,
    );
  const standing = placed.filter(({ unit }) => unit.isStanding);
  const fighters = standing.filter(({ unit }) => !unit.isScenery);
  for (const { unit, pose } of fighters) paintBase(brush, unit, pose);
  for (const { unit, pose, index } of placed) paintBody(brush, unit, pose, index);
  for (const { unit } of standing) paintIntents(brush, unit);
  for (const { unit, pose } of fighters) paintHealth(brush, unit, pose);
  for (const { unit, pose } of fighters) paintSigns(brush, unit, pose);
  const taken: Patch[] = [];
  for (const { unit, pose } of fighters) paintIncoming(brush, unit, pose, taken);
  for (const { unit, pose } of fighters) paintForecast(brush, unit, pose, taken);
  return taken;
}

/** The party is the last thing, and is drawn at `party`, which glides after it. */
export function paintDungeon(brush: Brush, party: Point): void {
  const { context, board } = brush;
  const [x, y, radius] = [
    party.x + 0.5,
    party.y + 0.5,
    board.lightRadius * (0.8 + 0.015 * wave(brush, 700)),
  ];
  const light = context.createRadialGradient(x, y, 0.5, x, y, radius);
  light.addColorStop(0, "#ffc86030");
  light.addColorStop(1, "#120c2428");
  context.globalCompositeOperation = "source-atop";
  box(brush, 0, 0, board.width, board.height, 0);
  context.fillStyle = light;
  context.fill();
  context.globalCompositeOperation = "source-over";
  const growth = Math.min(Math.max(SMALL_TILE_PIXELS / brush.tile, 1), 1.45);
  // What the rooms hold stands above the dark, since the way is chosen by it.
  board.things.forEach(({ look, at, word }, index) => {
    const { x, y } = index === board.things.length - 1 ? party : at;
    const height = (word ? 1.9 : 1.5) * growth;
    if (word) {
      oval(brush, x + 0.5, y + 1.1 - height / 2, height * 0.56);
      fill(brush, "#e8d5a8");
      stroke(brush, INK, 0.14);
    }
    stamp(brush, look, x + 0.5, y + 0.95, height, 0.02 * wave(brush, 1200, index * 0.3));
    if (word) label(brush, word, x + 0.5, y + 1.45, 0.7, "#fffbf0");
  });
}
