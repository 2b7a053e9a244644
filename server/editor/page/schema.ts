// The content's JSON Schemas, from which every form is made.

import type { Json } from "./values";

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  type?: string;
  description?: string;
  default?: Json;
  enum?: Json[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  pattern?: string;
  /** The section whose ids it holds. */
  "x-refers-to"?: string;
  "x-retired"?: boolean;
  "x-computed"?: boolean;
}

let definitions: Record<string, Schema> = {};

export function learnDefinitions(all: Record<string, Schema>): void {
  definitions = all;
}

/** With `$ref` and `allOf` worked in. */
export function flatten({ $ref, allOf = [], ...own }: Schema = {}): Schema {
  const inherited = $ref ? [definitions[$ref.split("/").pop() ?? ""], ...allOf] : allOf;
  return [...inherited.map((each) => flatten(each)), own].reduce((all, each) => ({
    ...all,
    ...each,
    properties: each.properties ? { ...all.properties, ...each.properties } : all.properties,
    required: [...(all.required ?? []), ...(each.required ?? [])],
  }));
}

/** Each kind of content: a list of entries, or an object of settings. */
export function sections(): Record<string, Schema> {
  const members = Object.entries(definitions.content_file?.properties ?? {});
  const kinds = members.filter(([name]) => !["$schema", "format", "remove"].includes(name));
  return Object.fromEntries(kinds.map(([name, schema]) => [name, flatten(schema)]));
}

/** The schema of a member, or with a number that of a list's items. */
export function schemaAt(schema: Schema, ...path: (string | number)[]): Schema {
  return path.reduce<Schema>(
    (outer, step) => flatten(typeof step === "number" ? outer.items : outer.properties?.[step]),
    schema,
  );
}
