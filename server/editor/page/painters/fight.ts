// A stage's fight on its map, where enemies and the objective's tiles are placed by dragging.

import { type Child, Overlay, type Point, h } from "../client";
import { lookOfEnemy } from "../easel";
import type { Editing } from "../editing";
import { form } from "../form/form";
import { button, hint, redraw } from "../frame";
import { type Entry, choices, findEntry, nameOf } from "../mod";
import { type Json, type Path, get, getList, getText, isSame, put } from "../values";
import { type Token, board, isOn, tileOf, tileUnder } from "./board";
import { follow, sweep } from "./dragging";
import { startTokens } from "./map";
import { tool } from "./tools";

const GOAL = "the objective's tiles";
/** The objectives that have tiles. The first is taken when a fight gets its first tile. */
const TILED_OBJECTIVES = ["reach", "hold", "escort"];

/** What a press on an empty tile puts down: an enemy's id, or GOAL. */
let held: string | undefined;
let search = "";
let chosen = { key: "", fight: 0, enemy: -1 };

class Fight {
  readonly path: Path;
  readonly map: Json;

  constructor(readonly editing: Editing) {
    const count = getList(editing.value, "fights").length;
    if (chosen.key !== editing.key || chosen.fight >= Math.max(count, 1))
      chosen = { key: editing.key, fight: 0, enemy: -1 };
    this.path = ["fights", chosen.fight];
    const id = get(editing.value, ...this.path, "map") ?? get(editing.value, "map");
    this.map = findEntry("maps", id)?.value;
  }

  list(...path: Path): Json[] {
    return getList(this.editing.value, ...this.path, ...path);
  }

  enemyAt(tile: Point): number {
    const tiles = this.list("enemies").map((enemy) => tileOf(this.map, get(enemy, "at")));
    const here = tiles.flatMap((at, index) => (isSame(at, tile) ? [index] : []));
    return here.includes(chosen.enemy) ? chosen.enemy : (here[0] ?? -1);
  }

  goalAt(tile: Point): number {
    return this.list("objective", "tiles").findIndex((at) => isSame(tileOf(this.map, at), tile));
  }

  /** `enemies` with `enemy` at `index`, on the tile; or without it, if the tile is off the map. */
  place(enemies: Json[], index: number, enemy: Json, tile: Point, gesture?: symbol): void {
    const placed = isOn(this.map, tile) ? [put(enemy, ["at"], { ...tile })] : [];
    const all = [...enemies.slice(0, index), ...placed, ...enemies.slice(index + 1)];
    chosen.enemy = placed.length > 0 ? index : -1;
    this.editing.set([...this.path, "enemies"], all.length > 0 ? all : undefined, gesture);
  }

  /** Takes an enemy along with the pointer: a new one, or the one at `index`. */
  carry(press: PointerEvent, enemy: Json, index = this.list("enemies").length): void {
    const [enemies, gesture] = [this.list("enemies"), Symbol()];
    const move = (event: PointerEvent): void =>
      this.place(enemies, index, enemy, tileUnder(event), gesture);
    if (index === enemies.length) move(press);
    else chosen.enemy = index;
    follow(press, move);
    redraw();
  }

  setGoals(tiles: Json[], gesture?: symbol): void {
    const path = [...this.path, "objective"];
    let objective = put(
      get(this.editing.value, ...path),
      ["tiles"],
      tiles.length ? tiles : undefined,
    );
    if (tiles.length > 0 && !TILED_OBJECTIVES.includes(getText(objective, "kind")))
      objective = put(objective, ["kind"], TILED_OBJECTIVES[0]);
    this.editing.set(path, isSame(objective, {}) ? undefined : objective, gesture);
  }

  markGoals(tiles: Point[], isErasing: boolean, gesture?: symbol): void {
    const isMet = (goal: Json): boolean => tiles.some((at) => isSame(at, tileOf(this.map, goal)));
    const fresh = tiles.filter((at) => isOn(this.map, at) && this.goalAt(at) < 0);
    const goals = this.list("objective", "tiles");
    const next = isErasing
      ? goals.filter((goal) => !isMet(goal))
      : [...goals, ...fresh.map((at) => ({ ...at }))];
    this.setGoals(next, gesture);
  }

  carryGoal(press: PointerEvent, index = -1): void {
    const others = this.list("objective", "tiles").filter((_, other) => other !== index);
    const gesture = Symbol();
    follow(press, (event) => {
      const to = tileUnder(event);
      const isFree = isOn(this.map, to) && !others.some((at) => isSame(tileOf(this.map, at), to));
      this.setGoals(isFree ? [...others, { ...to }] : others, gesture);
    });
  }

  press(event: PointerEvent): void {
    const [tile, gesture] = [tileUnder(event), Symbol()];
    const [enemy, goal] = [this.enemyAt(tile), this.goalAt(tile)];
    if (held === GOAL)
      sweep(event, tileUnder, (tiles) => this.markGoals(tiles, goal >= 0, gesture));
    else if (enemy >= 0) this.carry(event, this.list("enemies")[enemy], enemy);
    else if (held) this.carry(event, { enemy: held });
    else if (goal >= 0) this.carryGoal(event, goal);
  }

  choose(tile: Point): void {
    const enemies = this.list("enemies");
    if (held === GOAL) this.markGoals([tile], this.goalAt(tile) >= 0);
    else if (held && this.enemyAt(tile) < 0)
      this.place(enemies, enemies.length, { enemy: held }, tile);
    else chosen.enemy = this.enemyAt(tile);
    redraw();
  }
}

function enemyToken(map: Json, enemy: Json, index: number): Token {
  const [arrives, golems, part] = ["arrives", "min_golems", "part"].map((key) => get(enemy, key));
  const signs = [
    part === "ward" ? "♥" : part === "leader" && "★",
    arrives && `R${arrives}`,
    Number(golems) > 1 && `${golems}+`,
  ];
  return {
    at: tileOf(map, get(enemy, "at")),
    look: lookOfEnemy(get(enemy, "enemy")),
    colour: index === chosen.enemy ? "#ffe95c" : part === "ward" ? "#8fd8ff" : "#ff9482",
    sign: signs.filter(Boolean).join(" "),
    isFaint: arrives !== undefined,
  };
}

/** The mod's own enemies come first, and then the weakest. */
function rankOf({ origin, value }: Entry): number {
  return origin === "added" ? 0 : Number(get(value, "level")) || 1;
}

function shelf(fight: Fight): Child {
  const hold = (what: string) => (): unknown => (held = held === what ? undefined : what);
  const enemies = choices("enemies")
    .filter(({ id }) =>
      `${id} ${nameOf("enemies", id)}`.toLowerCase().includes(search.trim().toLowerCase()),
    )
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map(({ id }) =>
      tool({
        name: nameOf("enemies", id),
        look: lookOfEnemy(id),
        isHeld: held === id,
        take: hold(id),
        carry: (press) => fight.carry(press, { enemy: id }),
      }),
    );
  const goal = { name: "Objective", isHeld: held === GOAL, take: hold(GOAL) };
  return [
    h(
      "div.tools.is-shelf",
      {},
      tool({ ...goal, carry: (press) => fight.carryGoal(press) }, h("b.goal-sign", {}, "◆")),
      enemies,
    ),
    h("input", {
      attributes: { type: "search", placeholder: "Find an enemy", "aria-label": "Find an enemy" },
      on: { input: (event) => ((search = (event.target as HTMLInputElement).value), redraw()) },
      updated: (element) => ((element as HTMLInputElement).value = search),
    }),
  ];
}

function chosenEnemy({ editing, path }: Fight): Child {
  const own = [...path, "enemies", chosen.enemy];
  const close = (): void => ((chosen.enemy = -1), redraw());
  return (
    get(editing.value, ...own) !== undefined &&
    h(
      "section.panel",
      { key: "enemy" },
      h(
        "div.fold-head",
        {},
        h("h2", {}, `Enemy ${chosen.enemy + 1}`),
        button("Done", close, ".is-small"),
      ),
      form(editing, own),
    )
  );
}

export function fightPainter(editing: Editing): Child {
  const fight = new Fight(editing);
  const { map } = fight;
  if (!map) return h("section.panel", {}, hint("Choose a map, and place the enemies on it here."));
  const tabs = getList(editing.value, "fights").map((_, index) =>
    tool({
      name: `Fight ${index + 1}`,
      isHeld: index === chosen.fight,
      take: () => (chosen = { ...chosen, fight: index, enemy: -1 }),
    }),
  );
  const enemies = fight.list("enemies").map((enemy, index) => enemyToken(map, enemy, index));
  return [
    h(
      "section.panel.painter",
      {},
      tabs.length > 1 && h("div.tools", {}, tabs),
      board({
        map,
        region: editing.id,
        tokens: [...startTokens(map, "starts"), ...enemies],
        overlayAt: (tile) => (fight.goalAt(tile) >= 0 ? Overlay.Goal : 0),
        press: (event) => fight.press(event),
        choose: (tile) => fight.choose(tile),
      }),
      hint(
        "Drag from the shelf onto the map, or pick one and click. Drag off the map to take away. ",
        "“3+” comes against three golems or more, and “R2” in round 2.",
      ),
      shelf(fight),
    ),
    chosenEnemy(fight),
  ];
}
