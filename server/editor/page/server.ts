// The requests that `golemistd edit` answers. schema/editor.json has their shapes.

import type { Schema } from "./schema";
import type { Json, Members } from "./values";

export interface Change {
  action: "put" | "remove" | "revert";
  section: string;
  id: string;
  entry?: Json;
  file?: string;
  index?: number;
}

export interface Draft {
  section: string;
  id?: string;
  value: Json;
  base?: Json;
}

export interface Trial {
  stage: string;
  level?: number;
  policy: string;
  difficulty: string;
  battles: number;
}

export interface Job {
  id: string;
  name: string;
  tier: number;
  /** The level that it needs in each other job, its other requirements, and who can reach it. */
  needs: Record<string, number>;
  tags: string[];
  forms: string[];
}

export interface Party {
  golems: { form: string; job: string; level: number }[];
  arrival_level?: number;
}

export interface Report {
  battles: number;
  win_rate: number;
  win_rate_low: number;
  win_rate_high: number;
  mean_rounds: number;
  rounds: { rounds: number; fights: number }[];
  uses: Record<string, number>;
}

export interface Effect {
  section: string;
  id: string;
  change: "added" | "changed" | "removed";
  fields?: string[];
}

export interface Preview {
  revision: string;
  jobs: Job[];
  ability: { jp_cost: number; reach: string[] } | null;
  party: Party | null;
}

interface Answers {
  open: {
    revision: string;
    definitions: Record<string, Schema>;
    built_in: Members;
    files: Members;
    drafts: Record<string, Draft>;
  };
  keep: object;
  preview: Preview;
  foresee: { effects: Effect[] };
  simulate: { report: Report };
  play: { link: string };
  save: { file: string };
}

interface Request {
  revision?: string;
  change?: Change;
  ability?: string;
  trial?: Trial;
  drafts?: Record<string, Draft | null>;
}

/** A refusal, or content with faults, leaves members out. */
export type Answer<Action extends keyof Answers> = Partial<Answers[Action]> & {
  status: number;
  faults: string[];
};

export const OK = 200;
export const CONFLICT = 409;
/** Also when another editor, with another token, has taken the port. */
export const STOPPED = 0;

/** It is never rejected. */
export async function ask<Action extends keyof Answers>(
  action: Action,
  request: Request = {},
): Promise<Answer<Action>> {
  let answer = { status: STOPPED, faults: ["The editor has stopped."] };
  try {
    const body = JSON.stringify(request);
    const response = await fetch(`api/${action}${location.search}`, { method: "POST", body });
    if (response.headers.get("Content-Type") === "application/json")
      answer = { ...(await response.json()), status: response.status };
    else if (response.status !== 403)
      answer = { status: response.status, faults: [await response.text()] };
  } catch {
    // The answer says so already.
  }
  return answer as Answer<Action>;
}
