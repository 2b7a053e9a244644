// From ids to words for people, and back.

const ID_MAX_LENGTH = 31;

/** "mp_cost" is "MP cost". */
export function titleOf(key: string): string {
  const words = key
    .replaceAll("_", " ")
    .replace(/\b(hp|mp|jp|xp|pa|ma)\b/g, (w) => w.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** ".fights[0].map" is "Fights 1 › Map". */
export function titleOfPlace(place: string): string {
  const counted = place.replace(/\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`);
  return counted.split(".").filter(Boolean).map(titleOf).join(" › ");
}

/** "Éclair's Edge" is "eclairs_edge". A name with no Latin letter gives "". */
export function idOf(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^[^a-z]+/, "")
    .slice(0, ID_MAX_LENGTH)
    .replace(/_$/, "");
}

/** `id`, with a number after it if need be. */
export function freeId(id: string, taken: string[]): string {
  let free = id;
  for (let number = 2; taken.includes(free); number++)
    free = `${id.slice(0, ID_MAX_LENGTH - 4)}_${number}`;
  return free;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
