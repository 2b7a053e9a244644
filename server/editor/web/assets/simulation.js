/** The button that simulates a stage, and the charts of what came of it. */
import { faultList, fill, html, titleOf } from "./dom.js";
import { ask, nameOf } from "./mod.js";

const BATTLES = 200;
const USES_SHOWN = 10;

/**
 * @param {string} title
 * @param {[string, number][]} rows
 * @returns {HTMLElement}
 */
function barChart(title, rows) {
  const most = Math.max(...rows.map(([, count]) => count));
  const drawRow = (/** @type {[string, number]} */ [label, count]) => {
    const bar = html("span", { class: "bar" });
    bar.style.width = `${(count / most) * 100}%`;
    return html(
      "tr",
      {},
      html("th", {}, label),
      html("td", {}, bar),
      html("td", {}, String(count)),
    );
  };
  return html("table", { class: "chart" }, html("caption", {}, title), ...rows.map(drawRow));
}

/**
 * @param {any} report as `golemistd simulate --json` prints it
 * @returns {HTMLElement[]}
 */
function drawReport(report) {
  const percent = (/** @type {number} */ share) => `${Math.round(share * 100)}%`;
  /** @type {[string, number][]} */
  const uses = Object.entries(report.uses);
  const interval = `${percent(report.win_rate_low)} to ${percent(report.win_rate_high)}`;
  const rounds = report.mean_rounds.toFixed(1);
  return [
    html("p", { class: "figure" }, `${percent(report.win_rate)} won`),
    html(
      "p",
      {},
      `${interval} at 95% confidence, over ${report.battles} battles. A fight takes ${rounds} rounds.`,
    ),
    barChart(
      "Fights, by their rounds",
      report.rounds.map((/** @type {any} */ each) => [String(each.rounds), each.fights]),
    ),
    barChart(
      "What the party did",
      uses.slice(0, USES_SHOWN).map(([id, count]) => [titleOf(id), count]),
    ),
  ];
}

/**
 * @param {string} label
 * @param {[string, string][]} options each value, and its text
 * @returns {{ element: HTMLElement, select: HTMLSelectElement }}
 */
function menu(label, options) {
  const select = html(
    "select",
    {},
    ...options.map(([value, text]) => html("option", { value }, text)),
  );
  return { element: html("label", {}, label, select), select };
}

/**
 * @param {import("./mod.js").Mod} mod
 * @param {() => import("./mod.js").Change} [draft] a stage as it is being edited; else one is chosen
 * @returns {HTMLElement}
 */
export function makeSimulator(mod, draft) {
  /** @type {(words: string[]) => [string, string][]} */
  const plain = (words) => words.map((word) => [word, word]);
  const stage = menu(
    "Stage",
    mod.choices("stages").map((each) => [each.id, nameOf(each)]),
  );
  const policy = menu("The party plays", plain(["tactical", "simple", "random"]));
  const difficulty = menu("Difficulty", plain(["normal", "easy", "hard"]));
  const output = html("div", { class: "report" });
  const button = html("button", { class: "main" }, "Simulate");

  button.onclick = async () => {
    button.disabled = true;
    const change = draft?.();
    const trial = {
      stage: change ? (change.entry.id ?? "") : stage.select.value,
      policy: policy.select.value,
      difficulty: difficulty.select.value,
      battles: BATTLES,
    };
    const answer = await ask("simulate", { change, trial });
    fill(output, ...(answer.report ? drawReport(answer.report) : [faultList(answer.faults)]));
    button.disabled = false;
  };
  const controls = [!draft && stage.element, policy.element, difficulty.element, button];
  const hint = "The real rules play the stage, with the party that a player would have by then.";
  return html(
    "section",
    { class: "card" },
    html("p", { class: "hint" }, hint),
    html("div", { class: "controls" }, ...controls),
    output,
  );
}
