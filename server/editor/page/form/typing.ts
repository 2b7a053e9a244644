// What typed text means in a field. Text that means nothing is kept as it is, for the loader to
// refuse, and is never dropped.

import type { Schema } from "../schema";
import type { Json } from "../values";

const BLANK = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;

export function isNumeric(schema: Schema): boolean {
  return schema.type === "integer" || schema.type === "number";
}

/** Rows of characters, in which a space is one like any other. */
export function isDrawn({ pattern }: Schema): boolean {
  return pattern !== undefined && new RegExp(pattern).test(" ");
}

function readNumber(text: string): Json {
  const plain = text.normalize("NFKC").replace(/^[−–]/, "-");
  // "1.000" is a thousand to half the world, and "1,000" to the other half.
  const isClear =
    /^[+-]?\d{1,15}(\.\d+)?$/.test(plain) && !/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(plain);
  return isClear ? Number(plain) : text;
}

/** Undefined for a blank. */
export function readTyped(schema: Schema, typed: string): Json {
  if (isDrawn(schema)) return typed || undefined;
  if (BLANK.test(typed)) return undefined;
  const text = typed.trim().replace(/\s*[\r\n\t]\s*/g, " ");
  return isNumeric(schema) ? readNumber(text) : text;
}

export function showValue(value: Json): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}
