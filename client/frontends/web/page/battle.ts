// All that stands around a board: the turn order, the commands, the sides and the log.

import { Stage } from "./board/stage";
import { button, capital, keyButton, keyChips, rowList, textField } from "./choices";
import { send } from "./core";
import { type Child, type Description, h, when } from "./dom";
import { header } from "./layouts";
import { paneCard, scrollToEnd } from "./panes";
import { picture } from "./pictures";
import { gauge, inline, words } from "./text";
import type { Board, Unit, View } from "./view";

const TURNS_SHOWN = 10;
const KEYS_AT_HAND = 2;

const stages = new WeakMap<HTMLElement, Stage>();

function turnOrder(board: Board): Child {
  const turns = board.turns.slice(0, TURNS_SHOWN).map(({ unit: index, isNow, gaugePercent }) => {
    const unit = board.units[index];
    return (
      unit &&
      h(
        `li.turn${when({ "is-now": isNow })}`,
        { key: index, variables: { colour: unit.colour }, attributes: { title: unit.name } },
        picture(unit.look, 44),
        h("span.unseen", {}, unit.name),
        gaugePercent >= 0 && gauge("gold", gaugePercent / 100),
      )
    );
  });
  return turns.length > 0 && h("ol.turns", { attributes: { "aria-label": "Turn order" } }, turns);
}

function member(view: View, unit: Unit): Description {
  return h(
    `button.member${when({ "is-acting": unit.isActing, "is-down": !unit.isStanding })}`,
    {
      key: unit.name,
      variables: { colour: unit.colour },
      attributes: { type: "button", "aria-description": unit.summary },
      on: { click: () => send(view.screen, { kind: "tap", ...unit.at }) },
    },
    picture(unit.look, 36),
    h(
      "span.name",
      {},
      unit.givenName,
      unit.weakness && picture(unit.weakness, 16),
      unit.badges.map((look) => picture(look, 16)),
    ),
    h("span.figure", {}, ` ${unit.hp}/${unit.maxHp}`),
    h(
      "span.gauges",
      {},
      gauge(unit.side === 0 ? "hp" : "enemy", unit.hp / unit.maxHp),
      unit.side === 0 && unit.maxMp > 0 && gauge("mp", unit.mp / unit.maxMp),
    ),
  );
}

function sides(view: View, board: Board): Child {
  return board.sides.map((title, side) => {
    const units = board.units.filter((unit) => unit.side === side && unit.isListed);
    return (
      units.length > 0 &&
      h(
        "section.side",
        {},
        h("h2", {}, title),
        units.map((unit) => member(view, unit)),
      )
    );
  });
}

function log(board: Board): Description {
  return h(
    "div.log",
    { attributes: { role: "log", "aria-label": "Battle log", tabindex: 0 }, updated: scrollToEnd },
    board.log.map(({ number, line }) => h("p", { key: number }, inline(line))),
  );
}

/** The list of sides says the same to a screen reader. */
function bossBar({ name, hp, maxHp, hpChange, poise }: Unit): Description {
  return h(
    "p.boss",
    {
      key: name,
      variables: { share: hp / maxHp, left: Math.max(hp + Math.min(hpChange, 0), 0) / maxHp },
      attributes: { "aria-hidden": "true" },
    },
    h("span.name", {}, name),
    h("span.poise", {}, "◆".repeat(poise)),
    h("span.figure", {}, `${hp}/${maxHp}`),
  );
}

function field(view: View, board: Board, isCalm: boolean): Description {
  const canvas = h("canvas.board", {
    attributes: { role: "img", "aria-label": `The board, ${board.width} tiles by ${board.height}` },
    updated(element) {
      const stage = stages.get(element) ?? new Stage(element as HTMLCanvasElement);
      stages.set(element, stage);
      stage.show(view.screen, board, isCalm);
    },
  });
  const { speech } = board;
  const note = board.awaited ? `Waiting for ${board.awaited}` : board.hint;
  return h(
    "div.field",
    {},
    canvas,
    h(
      "div.captions",
      { attributes: { role: "status" } },
      h(
        "div.aims",
        {},
        board.goal && h("p.goal", {}, board.goal),
        board.units.filter((unit) => unit.isBoss && unit.isStanding).map(bossBar),
      ),
      speech
        ? h(
            "p.hint.speech",
            {},
            picture(speech.look, 56),
            h("span", {}, h("b", {}, `${speech.speaker}: `), speech.text),
          )
        : note && !board.isPast && h("p.hint", {}, note),
    ),
    board.verdict &&
      h(
        `p.headline.is-${board.isLost ? "defeat" : "victory"}`,
        { attributes: { role: "status" } },
        board.verdict,
      ),
  );
}

function slider(view: View, board: Board): Description {
  return h("input.seek", {
    attributes: {
      type: "range",
      min: 0,
      max: board.commandCount,
      "aria-label": "Place in the replay",
    },
    on: {
      input: ({ target }) =>
        send(view.screen, { kind: "seek", number: (target as HTMLInputElement).valueAsNumber }),
    },
    updated: (element) => ((element as HTMLInputElement).valueAsNumber = board.played),
  });
}

function commands(view: View, board: Board): Description {
  const picksTile = board.confirmVerb !== undefined;
  const isAside = view.back === "back" && !picksTile && view.rows.every((row) => row.isHeading);
  const isMenu = board.kind === "battle" && view.rows.some((row) => row.id === "icon:end");
  return h(
    `div.commands${when({ "picks-tile": picksTile, "is-menu": isMenu })}`,
    {},
    h("h2.list-title", {}, inline(view.listTitle)),
    board.kind === "replay" && slider(view, board),
    rowList(view, () => picksTile),
    isAside &&
      board.kind === "battle" && {
        ...keyButton(view, "Escape", "Give orders"),
        selector: "button.chip.is-main",
      },
  );
}

function toggleMore(): void {
  document.querySelector(".on-board > footer")?.toggleAttribute("data-shows-more");
}

addEventListener("click", ({ target }) => {
  if (!(target as Element).closest(".more"))
    document.querySelector("[data-shows-more]")?.removeAttribute("data-shows-more");
});

/** A phone has room for a few keys, and keeps the rest behind a button. */
function keys(view: View, board: Board): Description {
  const steps = view.back === "back" ? [keyButton(view, "Escape", "Back")] : [];
  // The way on is in one place at every step of an order, lest a thumb find Undo there.
  const isInMenu = board.kind === "battle" && steps.length > 0 && !board.confirmVerb;
  const row = isInMenu ? view.rows[view.cursor] : undefined;
  const verb = row?.acts ? (row.verb ?? "choose") : board.confirmVerb;
  if (verb)
    steps.push({
      ...keyButton(view, "Enter", capital(verb)),
      selector: `button.chip.${row?.disabled ? "is-disabled" : "is-main"}`,
    });
  const handy = view.keys.filter((key) => key.isAtHand);
  const ranked = [...handy, ...view.keys.filter((key) => !key.isAtHand)];
  const room =
    steps.length > 0 ? KEYS_AT_HAND - steps.length : Math.max(KEYS_AT_HAND, handy.length);
  const chips = keyChips(view, ranked);
  const rest = chips.length > room + 1 ? chips.splice(room) : [];
  return h(
    "footer.keys",
    {},
    textField(view) || [
      steps,
      chips,
      rest.length > 0 && [button("button.chip.more", toggleMore, "More…"), h("div.rest", {}, rest)],
    ],
  );
}

/** Whoever acts, and whom the cursor or the forecast is on. */
function portraits(board: Board): Child {
  const actor =
    board.units.find((unit) => unit.isActing) ?? board.units[board.turns[0]?.unit ?? -1];
  const others = board.units.filter((unit) => unit !== actor && unit.isStanding);
  const target =
    others.find(({ at }) => at.x === board.cursor?.x && at.y === board.cursor?.y) ??
    others.find((unit) => unit.hitPercent > 0);
  return h(
    "div.faces",
    {},
    [actor, target].map((unit) => unit && picture(unit.look, 64)),
  );
}

function details(view: View, board: Board): Child {
  const cards = view.panes.map((pane) => paneCard(view, pane));
  if (board.kind === "dungeon") return cards;
  const latest = board.log.slice(-2).map(({ line }) => h("p.line", {}, inline(line)));
  const news = h(
    "section.card.is-news",
    { key: "news", attributes: { tabindex: 0 }, updated: scrollToEnd },
    latest,
  );
  return [portraits(board), board.isPast || cards.length === 0 ? news : cards];
}

export function boardScreen(view: View, board: Board, isCalm: boolean): Description {
  const isDungeon = board.kind === "dungeon";
  return h(
    `div.screen.on-board.is-${board.kind}`,
    { key: view.screen },
    header(view, turnOrder(board)),
    h(
      "main",
      {},
      field(view, board, isCalm),
      h(
        "div.detail",
        {
          attributes: {
            tabindex: 0,
            role: "group",
            "aria-label": words(view.panes[0]?.title ?? view.title) || "Details",
          },
        },
        details(view, board),
      ),
      commands(view, board),
      !isDungeon && h("div.aside", {}, h("div.sides", {}, sides(view, board)), log(board)),
    ),
    keys(view, board),
  );
}
