// The job tree as a picture: a column for each tier, and a line from each job that another needs.

import { type Description, type Point, h, when } from "./client";
import { linkTo } from "./mod";
import type { Job } from "./server";

const BOX = { width: 176, height: 54 };
const STEP = { x: 226, y: 68 };

export function jobTree(jobs: Job[], chosen?: string): Description {
  const tiers = [...new Set(jobs.map((job) => job.tier))].sort((one, other) => one - other);
  const placeOf = (job: Job): Point => ({
    x: tiers.indexOf(job.tier) * STEP.x,
    y: jobs.filter((each) => each.tier === job.tier).indexOf(job) * STEP.y,
  });
  const neededBy = (job: Job): Job[] => jobs.filter((other) => other.id in job.needs);
  const line = (job: Job, needed: Job): Description => {
    const [from, to] = [placeOf(needed), placeOf(job)];
    const [x, y, endY] = [from.x + BOX.width, from.y + BOX.height / 2, to.y + BOX.height / 2];
    const d = `M${x} ${y} C${x + 40} ${y} ${to.x - 40} ${endY} ${to.x} ${endY}`;
    return h(`path.need${when({ "is-chosen": job.id === chosen })}`, { attributes: { d } });
  };
  const box = (job: Job): Description => {
    const needs = [
      ...neededBy(job).map((other) => `${other.name} ${job.needs[other.id]}`),
      ...job.tags,
    ];
    const { x, y } = placeOf(job);
    return h(
      `a.job${when({ "is-chosen": job.id === chosen })}`,
      {
        attributes: {
          href: linkTo("jobs", job.id),
          title: `Forms that can reach it: ${job.forms.join(", ")}`,
        },
        variables: { x: `${x}px`, y: `${y}px`, width: `${BOX.width}px`, height: `${BOX.height}px` },
      },
      h("b", {}, job.name),
      h("small", {}, needs.join(", ") || "open to all"),
    );
  };
  const width = (tiers.length - 1) * STEP.x + BOX.width;
  const height = Math.max(...jobs.map((job) => placeOf(job).y)) + BOX.height;
  const lines = jobs.map((job) => neededBy(job).map((needed) => line(job, needed)));
  return h(
    "section.panel",
    { key: "jobs" },
    h("div.job-tree", {}, h("svg", { attributes: { width, height } }, lines), jobs.map(box)),
  );
}
