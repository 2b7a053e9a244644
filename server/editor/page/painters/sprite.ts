// The painter of a picture's shapes, which are drawn, moved and coloured on the picture itself.

import { type Child, type Description, type Point, canvasOf, h } from "../client";
import { colourInDraft, drawDraft, lookOfPicture } from "../easel";
import type { Editing } from "../editing";
import { checkbox } from "../form/inputs";
import { button, hint, redraw } from "../frame";
import { findEntry } from "../mod";
import { type Json, get, getList, getMembers, getText, isSame, put } from "../values";
import { titleOf } from "../words";
import { follow, paintRows, sweep } from "./dragging";
import {
  FLAGS,
  type Figure,
  UNITS,
  covers,
  handlesOf,
  moved,
  numbersAlong,
  outlineOf,
  readFigure,
  withHandle,
  writeFigure,
} from "./figure";
import { tool } from "./tools";

const TOOLS = { move: "Move", oval: "Oval", box: "Box", line: "Line", poly: "Outline" };
const EASEL_PIXELS = 352;
const HANDLE_UNITS = 0.9;
const TINY_SIDE = 6;
const CLEAR = ".";

let held = "move";
let colour = "body";
let letter = "b";
let chosen = { key: "", index: -1 };

/** The picture, under an id that can be drawn whatever is typed; and the look that shows it. */
function subjectOf(editing: Editing): [Json, string] {
  const id = /^[a-z]+(:\w+)+$/.test(editing.id) ? editing.id : "draft:picture";
  return [put(editing.value, ["id"], id), lookOfPicture(id)];
}

function shapesOf(editing: Editing): Json[] {
  return getList(editing.value, "shapes");
}

function chosenFigure(editing: Editing): Figure | undefined {
  const text = chosen.key === editing.key && getText(editing.value, "shapes", chosen.index);
  return text ? readFigure(text) : undefined;
}

function setFigure(editing: Editing, figure: Figure, gesture?: unknown): void {
  editing.set(["shapes", chosen.index], writeFigure(figure), gesture);
}

function press(editing: Editing, event: PointerEvent): void {
  const box = (event.target as HTMLElement).getBoundingClientRect();
  const [scale, gesture] = [UNITS / box.height, Symbol()];
  const snap = (pixels: number): number => Math.round(pixels * scale * 2) / 2;
  const pointOf = (at: PointerEvent, isMirrored = false): Point => ({
    x: snap(isMirrored ? box.right - at.clientX : at.clientX - box.x),
    y: snap(at.clientY - box.y),
  });
  if (held !== "move") {
    const trail = [pointOf(event)];
    chosen = { key: editing.key, index: shapesOf(editing).length };
    return follow(event, (next) => {
      if (!isSame(trail.at(-1), pointOf(next))) trail.push(pointOf(next));
      const numbers = numbersAlong(held, trail);
      if (numbers) setFigure(editing, { kind: held, colour, numbers, flags: [] }, gesture);
    });
  }

  const old = chosenFigure(editing);
  const isFlipped = old?.flags.includes("flip");
  const isNear = ({ x, y }: Point): boolean =>
    Math.hypot(x - pointOf(event, isFlipped).x, y - pointOf(event, isFlipped).y) <= HANDLE_UNITS;
  const handle = old ? handlesOf(old).findIndex(isNear) : -1;
  if (old && handle >= 0)
    return follow(event, (next) =>
      setFigure(editing, withHandle(old, handle, pointOf(next, isFlipped)), gesture),
    );

  // Either half of a pair can be held.
  const holds = shapesOf(editing).flatMap((text, index) => {
    const figure = readFigure(getText(text));
    const sides = figure.flags.includes("pair") ? [true, false] : [figure.flags.includes("flip")];
    const under = sides.filter((isMirrored) => covers(figure, pointOf(event, isMirrored)));
    return under.map((isMirrored) => ({ figure, index, isMirrored }));
  });
  const top = holds.filter(({ figure }) => !figure.flags.includes("behind")).at(-1) ?? holds.at(-1);
  chosen = { key: editing.key, index: top?.index ?? -1 };
  redraw();
  if (!top) return;
  const from = pointOf(event, top.isMirrored);
  follow(event, (next) => {
    const to = pointOf(next, top.isMirrored);
    setFigure(editing, moved(top.figure, { x: to.x - from.x, y: to.y - from.y }), gesture);
  });
}

function paintHandles(context: CanvasRenderingContext2D, figure: Figure): void {
  const { width, height } = context.canvas;
  const [scale, isFlipped] = [height / UNITS, figure.flags.includes("flip")];
  context.setTransform(isFlipped ? -scale : scale, 0, 0, scale, isFlipped ? width : 0, 0);
  context.lineWidth = 0.15;
  context.strokeStyle = "#86e6ff";
  context.fillStyle = "#1e1533";
  context.stroke(outlineOf(figure));
  for (const { x, y } of handlesOf(figure)) {
    context.fillRect(x - 0.45, y - 0.45, 0.9, 0.9);
    context.strokeRect(x - 0.45, y - 0.45, 0.9, 0.9);
  }
}

const painted = new WeakMap<Element, string>();

/** The draft at so many pixels. It is drawn again only when it has changed, and once a frame. */
function view(selector: string, editing: Editing, height: number, figure?: Figure): Description {
  const [draft, look] = subjectOf(editing);
  const edition = JSON.stringify([draft, figure]);
  return h(`canvas.${selector}`, {
    updated(element) {
      if (painted.get(element) === edition) return;
      painted.set(element, edition);
      requestAnimationFrame(() => {
        if (painted.get(element) !== edition) return;
        const image = drawDraft(draft, look, height);
        const canvas = Object.assign(element as HTMLCanvasElement, { width: image.width, height });
        const context = canvas.getContext("2d") ?? canvasOf(1, 1);
        context.putImageData(image, 0, 0);
        if (figure) paintHandles(context, figure);
      });
    },
  });
}

function swatch(editing: Editing, name: string, isHeld: boolean, take: () => void): Description {
  return h("button.swatch", {
    key: name,
    attributes: { title: name, "aria-label": name, "aria-pressed": String(isHeld) },
    variables: {
      colour: name === CLEAR ? "transparent" : colourInDraft(...subjectOf(editing), name),
    },
    on: { click: () => (take(), redraw()) },
  });
}

/** The palette's names and the picture's own. Those of one letter are for the tiny picture. */
function colourNames(editing: Editing, isTiny: boolean): string[] {
  const palette = getMembers(findEntry("pictures", "palette:main")?.value, "colors");
  const names = Object.keys({ ...getMembers(editing.value, "colors"), ...palette });
  return names.filter((name) => (name.length === 1) === isTiny);
}

function colours(editing: Editing, figure: Figure | undefined): Child {
  const current = figure?.colour ?? colour;
  const take = (name: string): void => {
    colour = name;
    if (figure && figure.kind !== "use") setFigure(editing, { ...figure, colour }, "colour");
  };
  return h(
    "div.swatches",
    {},
    colourNames(editing, false).map((name) =>
      swatch(editing, name, name === current, () => take(name)),
    ),
    h("input", {
      attributes: { type: "color", "aria-label": "Any colour", title: "Any colour" },
      on: { input: (event) => take((event.target as HTMLInputElement).value) },
      updated: (element) =>
        ((element as HTMLInputElement).value = colourInDraft(...subjectOf(editing), current)),
    }),
  );
}

function figureControls(editing: Editing, figure: Figure): Child {
  const [shapes, { index }] = [shapesOf(editing), chosen];
  const others = shapes.filter((_, other) => other !== index);
  const restack = (to: number): void => {
    editing.set(["shapes"], [...others.slice(0, to), shapes[index], ...others.slice(to)]);
    chosen.index = to;
  };
  const erase = (): void => {
    editing.set(["shapes"], others.length > 0 ? others : undefined);
    chosen.index = -1;
  };
  const flag = (word: string): Child => {
    const rest = figure.flags.filter((each) => each !== word);
    const set = (isOn: boolean): void =>
      setFigure(editing, { ...figure, flags: isOn ? [...rest, word] : rest });
    return h("label.switch", {}, checkbox(figure.flags.includes(word), set, word), titleOf(word));
  };
  return [
    h("div.controls", {}, FLAGS.map(flag)),
    h(
      "div.controls",
      {},
      button("Lower", () => restack(index - 1), ".is-small", { disabled: index === 0 }),
      button("Raise", () => restack(index + 1), ".is-small", { disabled: index === others.length }),
      button("Erase", erase, ".is-small"),
    ),
  ];
}

function tinyPainter(editing: Editing): Child {
  const rowsOf = (): string[] =>
    Array.from({ length: TINY_SIDE }, (_, y) =>
      getText(editing.value, "tiny", y).padEnd(TINY_SIDE, CLEAR),
    );
  const pointerdown = (event: PointerEvent): void => {
    const [box, gesture] = [(event.target as HTMLElement).getBoundingClientRect(), Symbol()];
    const cellOf = (at: PointerEvent): Point => ({
      x: Math.floor(((at.clientX - box.x) / box.width) * TINY_SIDE),
      y: Math.floor(((at.clientY - box.y) / box.height) * TINY_SIDE),
    });
    sweep(event, cellOf, (cells) =>
      editing.set(["tiny"], paintRows(rowsOf(), cells, letter), gesture),
    );
  };
  const names = [CLEAR, ...colourNames(editing, true)];
  return h(
    "section.panel.studio",
    { key: "tiny" },
    { ...view("tiny", editing, TINY_SIDE), on: { pointerdown } },
    h(
      "div.kit",
      {},
      h("h2", {}, "In a small terminal"),
      hint(
        get(editing.value, "tiny")
          ? "Six pixels by six."
          : "Paint six pixels by six, to replace this.",
      ),
      h(
        "div.swatches",
        {},
        names.map((name) => swatch(editing, name, name === letter, () => (letter = name))),
      ),
    ),
  );
}

export function spritePainter(editing: Editing): Child {
  const figure = chosenFigure(editing);
  const tools = Object.entries(TOOLS).map(([kind, name]) =>
    tool({ name, isHeld: held === kind, take: () => ((held = kind), (chosen.index = -1)) }),
  );
  const pointerdown = (event: PointerEvent): unknown => event.button === 0 && press(editing, event);
  return [
    h(
      "section.panel.studio",
      {},
      { ...view("easel", editing, EASEL_PIXELS, figure), on: { pointerdown } },
      h(
        "div.kit",
        {},
        h("div.tools", {}, tools),
        colours(editing, figure),
        figure
          ? figureControls(editing, figure)
          : hint(
              "Drag to draw. With Move, drag a shape or its square handles. Light and outline are added for you.",
            ),
        h("div.controls", {}, view("sample", editing, 64), view("sample", editing, 32)),
      ),
    ),
    tinyPainter(editing),
  ];
}
