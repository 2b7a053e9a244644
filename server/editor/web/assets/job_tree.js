/** The job tree as a picture: a column for each tier, and an arrow for each job that another needs. */
import { svg } from "./dom.js";

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {string} name
 * @property {number} tier
 * @property {Record<string, number>} needs the level in each other job
 * @property {string[]} tags its other requirements
 * @property {string[]} forms those that can reach it
 */

const BOX = { width: 190, height: 50 };
const STEP = { x: 300, y: 70 };

/**
 * @param {Job[]} jobs
 * @param {(id: string) => void} onChoose
 * @param {string} [chosen]
 * @returns {SVGElement}
 */
export function drawJobTree(jobs, onChoose, chosen) {
  const tiers = [...new Set(jobs.map((job) => job.tier))].sort((a, b) => a - b);
  const columns = tiers.map((tier) => jobs.filter((job) => job.tier === tier));
  const placeOf = (/** @type {Job} */ job) => {
    const column = tiers.indexOf(job.tier);
    return { x: 2 + column * STEP.x, y: 2 + columns[column].indexOf(job) * STEP.y };
  };

  const arrows = jobs.flatMap((job) =>
    jobs
      .filter((other) => other.id in job.needs)
      .map((needed) => {
        const [from, to] = [placeOf(needed), placeOf(job)];
        const [x, y, endY] = [from.x + BOX.width, from.y + BOX.height / 2, to.y + BOX.height / 2];
        const curve = `M${x} ${y} C${x + 60} ${y} ${to.x - 60} ${endY} ${to.x} ${endY}`;
        return svg("path", {
          d: `${curve} m-8 -4 l8 4 l-8 4`,
          class: job.id === chosen && "chosen",
        });
      }),
  );
  const boxes = jobs.map((job) => {
    const { x, y } = placeOf(job);
    const levels = jobs.filter((other) => other.id in job.needs);
    const needs = [...levels.map((other) => `${other.name} ${job.needs[other.id]}`), ...job.tags];
    return svg(
      "g",
      { class: job.id === chosen && "chosen", onclick: () => onChoose(job.id) },
      svg("title", {}, `Forms that can reach it: ${job.forms.join(", ")}`),
      svg("rect", { x, y, ...BOX, rx: 8 }),
      svg("text", { x: x + 12, y: y + 21, class: "name" }, job.name),
      svg("text", { x: x + 12, y: y + 39 }, needs.join(", ") || "open to all"),
    );
  });
  const width = (tiers.length - 1) * STEP.x + BOX.width + 4;
  const height = Math.max(...columns.map((column) => column.length)) * STEP.y;
  const traits = {
    class: "job-tree",
    viewBox: `0 0 ${width} ${height}`,
    width,
    "aria-label": "The job tree",
  };
  return svg("svg", traits, ...arrows, ...boxes);
}
