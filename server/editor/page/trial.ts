// Trying a stage out: who plays it, the simulator's report, and playing it oneself.

import { type Child, type Description, h, picture } from "./client";
import type { Editing } from "./editing";
import { faultList } from "./faults";
import { menu } from "./form/inputs";
import { button, hint, notify, redraw } from "./frame";
import { choices, mod, nameOf } from "./mod";
import { type Answer, type Change, type Party, type Report, type Trial, ask } from "./server";
import { type Json, get } from "./values";
import { titleOf } from "./words";

const BATTLES = 200;
const USES_SHOWN = 10;
const PARTY_DELAY_MS = 400;

const settings: Record<string, Json> = {
  stage: undefined,
  level: undefined,
  policy: "tactical",
  difficulty: "normal",
};
/** The stage that `settings.level` was chosen for. */
let levelFor = "";
/** Each answer is shown only beside the question that it is for. */
let party: { question: string; answer?: Party | null } | undefined;
let simulation: { question: string; answer?: Answer<"simulate"> } | undefined;

function requestOf(editing?: Editing): { change?: Change; trial: Trial } {
  const stage = editing?.id ?? String(settings.stage);
  if (levelFor !== (editing?.key ?? stage)) settings.level = undefined;
  levelFor = editing?.key ?? stage;
  return { change: editing?.change, trial: { ...settings, stage, battles: BATTLES } as Trial };
}

function questionOf(editing?: Editing): string {
  return JSON.stringify([mod.revision, requestOf(editing)]);
}

function askForParty(editing?: Editing): void {
  const [request, question] = [requestOf(editing), questionOf(editing)];
  if (party?.question === question) return;
  const asking: typeof party = (party = { question });
  setTimeout(async () => {
    if (party !== asking) return;
    asking.answer = (await ask("preview", request)).party ?? null;
    redraw();
  }, PARTY_DELAY_MS);
}

async function simulate(editing?: Editing): Promise<void> {
  const asking: typeof simulation = (simulation = { question: questionOf(editing) });
  redraw();
  asking.answer = await ask("simulate", requestOf(editing));
  redraw();
}

/** The tab is opened before the arena is ready, since only a click may open one. */
export async function play(editing?: Editing): Promise<void> {
  const tab = open("", "_blank");
  tab?.document.body.append("Waking the golems…");
  const { link, faults } = await ask("play", requestOf(editing));
  if (!link) {
    tab?.close();
    notify("bad", "It cannot be played yet.", faultList(faults));
  } else if (tab) {
    tab.opener = null;
    tab.location.replace(link);
  } else {
    notify(
      "good",
      h("a", { attributes: { href: link, target: "_blank" } }, "The battle is ready."),
    );
  }
}

function barChart(title: string, rows: [string, number][]): Description {
  const most = Math.max(...rows.map(([, count]) => count));
  const row = ([label, count]: [string, number]): Description =>
    h(
      "tr",
      {},
      h("th", {}, label),
      h("td", {}, h("span.gauge.gold", { variables: { share: count / most } })),
      h("td", {}, String(count)),
    );
  return h("table.chart", {}, h("caption", {}, title), rows.map(row));
}

function describeReport(report: Report): Child {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const uses = Object.entries(report.uses).slice(0, USES_SHOWN);
  return [
    h("p.result", {}, `${percent(report.win_rate)} won`),
    hint(
      `${percent(report.win_rate_low)} to ${percent(report.win_rate_high)} at 95% confidence, `,
      `over ${report.battles} battles. A fight takes ${report.mean_rounds.toFixed(1)} rounds.`,
    ),
    barChart(
      "Fights, by their rounds",
      report.rounds.map((each) => [String(each.rounds), each.fights]),
    ),
    barChart(
      "What the party did",
      uses.map(([id, count]) => [titleOf(id), count]),
    ),
  ];
}

function describeParty(answer: Party | null | undefined): Child {
  const golem = ({ form, job, level }: Party["golems"][number]): Description =>
    h(
      "div",
      {},
      picture(`form:${form}+trim:0+job:${job}`, 44),
      h("small", {}, nameOf("jobs", job), h("br", {}), `level ${level}`),
    );
  return [
    h("div.party", {}, answer?.golems.map(golem)),
    answer?.arrival_level !== undefined &&
      hint(
        `In the campaign, players come to this at level ${answer.arrival_level}. Set Requires to open it sooner.`,
      ),
  ];
}

function setting(label: string, name: string, options: [Json, string][]): Description {
  const set = (value: Json): void => ((settings[name] = value), redraw());
  return h("label", {}, label, menu(options, { value: settings[name], set, attributes: { name } }));
}

/** For the stage that is being edited; or without one, for any saved stage. */
export function trialPanel(editing?: Editing): Description {
  const stages = ["stages", "side_quests"].flatMap((section) =>
    choices(section).map(({ id }): [Json, string] => [id, nameOf(section, id)]),
  );
  settings.stage ??= stages[0]?.[0];
  askForParty(editing);
  const levels = [
    ...new Set(choices("stages").map(({ value }) => Number(get(value, "level")) || 1)),
  ];
  const parties = levels
    .sort((a, b) => a - b)
    .map((level): [Json, string] => [level, `For level ${level}`]);
  const plain = (...words: string[]): [Json, string][] =>
    words.map((word) => [word, titleOf(word)]);
  const current = simulation?.question === questionOf(editing) ? simulation : undefined;
  const isRunning = current !== undefined && !current.answer;
  return h(
    "section.panel.trial",
    { key: "trial" },
    h(
      "div.controls",
      {},
      !editing && setting("Stage", "stage", stages),
      setting("Party", "level", [[undefined, "Fits the stage"], ...parties]),
      setting("Difficulty", "difficulty", plain("easy", "normal", "hard")),
    ),
    describeParty(party?.answer),
    h(
      "div.controls",
      {},
      setting("The AI plays it", "policy", plain("tactical", "simple", "random")),
      button(isRunning ? "Simulating…" : "Simulate", () => simulate(editing), "", {
        disabled: isRunning,
      }),
      !editing && button("▶ Play this stage", () => play(), ".is-main"),
    ),
    h(
      "div.report",
      {},
      current?.answer?.report
        ? describeReport(current.answer.report)
        : faultList(current?.answer?.faults ?? []),
    ),
  );
}
