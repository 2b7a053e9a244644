// JSON values, which are never changed in place: so an undo is only an earlier value. A mod's files
// may hold anything, so every reader copes with a value of the wrong shape.

export type Json = undefined | null | boolean | number | string | Json[] | Members;
export type Members = { [key: string]: Json };
export type Path = (string | number)[];

export function isObject(value: Json): value is Members {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function get(value: Json, ...path: Path): Json {
  return path.reduce<Json>(
    (outer, step) =>
      outer && typeof outer === "object" && Object.hasOwn(outer, step)
        ? (outer as Members)[step]
        : undefined,
    value,
  );
}

export function getList(value: Json, ...path: Path): Json[] {
  const found = get(value, ...path);
  return Array.isArray(found) ? found : [];
}

export function getMembers(value: Json, ...path: Path): Members {
  const found = get(value, ...path);
  return isObject(found) ? found : {};
}

export function getText(value: Json, ...path: Path): string {
  const found = get(value, ...path);
  return typeof found === "string" ? found : "";
}

/** A copy with `inner` at the path. Undefined takes a member out, and any that this leaves empty. */
export function put(value: Json, [step, ...rest]: Path, inner: Json): Json {
  if (step === undefined) return inner;
  const child = put(get(value, step), rest, inner);
  if (typeof step === "number") {
    const list = [...getList(value)];
    list[step] = child ?? "";
    return list;
  }
  const members = { ...getMembers(value), [step]: child };
  const isEmptied = inner === undefined && isSame(child, {});
  if (child === undefined || isEmptied) delete members[step];
  return members;
}

/** As the loader writes it in a fault: ".fights[0].map". */
export function placeOf(path: Path): string {
  return path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
}
