// One entry as it is being edited: its value, its way back, and what the rules make of it.

import { drafts, keepDraft } from "./drafts";
import { type Fault, readFault } from "./faults";
import { redraw } from "./frame";
import { type Entry, choices, entries, findEntry, mod, nameOf } from "./mod";
import { type Schema, schemaAt, sections } from "./schema";
import { type Answer, type Change, ask } from "./server";
import { type Json, type Path, get, getText, isSame, put } from "./values";
import { freeId, idOf } from "./words";

const UNDO_STEPS = 500;
const PREVIEW_DELAY_MS = 150;
const ABILITY_SECTIONS = ["abilities", "techs", "items"];

/** What a new entry starts as, so that its painter has something to show. */
function blankEntry(section: string, { properties = {} }: Schema): Json {
  if (section === "maps") {
    const starts = Array.from({ length: 8 }, (_, i) => ({ x: 1 - (i >> 2), y: 2 + (i % 4) }));
    return { rows: Array<string>(8).fill(".".repeat(12)), starts };
  }
  if (section === "map_pieces") return { rows: Array<string>(7).fill(".....") };
  if (!properties.fights) return {};
  const chapter = properties.chapter && choices("chapters")[0]?.id;
  return { chapter, level: 1, map: choices("maps")[0]?.id, jp: 100, fights: [{}] };
}

export class Editing {
  private static readonly all = new Map<string, Editing>();
  readonly schema: Schema;
  /** One of the game's settings, which has no id of its own. */
  readonly isSetting: boolean;
  /** Whether each list or group of fields is open, by its place. */
  readonly folds = new Map<string, boolean>();
  private readonly blank: Json;
  private readonly past: Json[] = [];
  private readonly future: Json[] = [];
  private gesture: unknown;
  private asked = "";
  private answered: { question: string; id: string; answer: Answer<"preview"> } | undefined;

  /** `name` is the entry's id, or for a new one "+" and a number. Undo outlasts leaving a page. */
  static open(section: string, name: string): Editing {
    const editing = new Editing(section, name);
    if (!Editing.all.has(editing.key)) Editing.all.set(editing.key, editing);
    return Editing.all.get(editing.key) ?? editing;
  }

  private constructor(
    readonly section: string,
    private readonly name: string,
  ) {
    const container = sections()[section] ?? {};
    this.isSetting = !container.items;
    this.schema = schemaAt(container, this.isSetting ? name : 0);
    this.blank = blankEntry(section, this.schema);
  }

  get key(): string {
    return `${this.section}/${encodeURIComponent(this.name)}`;
  }

  /** As it is saved. */
  get entry(): Entry | undefined {
    return findEntry(this.section, this.name);
  }

  get value(): Json {
    const draft = drafts.get(this.key);
    return draft ? draft.value : this.savedValue;
  }

  private get savedValue(): Json {
    return this.entry ? this.entry.value : this.blank;
  }

  get id(): string {
    return this.isSetting ? this.name : getText(this.value, "id");
  }

  get isDraft(): boolean {
    return drafts.has(this.key);
  }

  /** Whether the saved entry is no longer the one that the draft began from. */
  get isOvertaken(): boolean {
    return this.isDraft && !isSame(drafts.get(this.key)?.base, this.entry?.value);
  }

  /** Under another id, the mod's own entry is renamed, and a built-in one is copied. */
  get change(): Change {
    const id = this.entry?.origin === "added" ? this.entry.id : this.id;
    return { action: "put", section: this.section, id, entry: this.value };
  }

  /** Another entry that has the id which this one asks for. */
  get rival(): Entry | undefined {
    return this.id === this.entry?.id ? undefined : findEntry(this.section, this.id);
  }

  private store(value: Json): void {
    const base = this.isDraft ? drafts.get(this.key)?.base : this.entry?.value;
    const draft = { section: this.section, id: this.entry?.id, value, base };
    keepDraft(this.key, isSame(value, this.savedValue) ? null : draft);
  }

  /** Changes that follow each other with one `gesture`, such as a drag, are undone together. */
  replace(value: Json, gesture: unknown = Symbol()): void {
    if (isSame(value, this.value)) return;
    if (gesture !== this.gesture) this.past.push(this.value);
    this.past.splice(0, this.past.length - UNDO_STEPS);
    this.future.length = 0;
    this.gesture = gesture;
    this.store(value);
  }

  /** A new entry's id follows its name, until it is given one of its own. */
  set(path: Path, inner: Json, gesture?: unknown): void {
    let value = put(this.value, path, inner);
    const follows = !this.id || this.id === this.idFor(get(this.value, "name"));
    if (isSame(path, ["name"]) && !this.entry && follows)
      value = put(value, ["id"], this.idFor(inner));
    this.replace(value, gesture);
  }

  idFor(name: Json): string | undefined {
    if (typeof name !== "string") return undefined;
    const taken = entries(this.section).map((each) => each.id);
    return freeId(idOf(name) || `my_${this.section}`, taken);
  }

  discard(): void {
    this.replace(this.savedValue);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  private step(from: Json[], to: Json[]): void {
    if (from.length === 0) return;
    to.push(this.value);
    this.gesture = undefined;
    this.store(from.pop());
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** Tells one state of the entry and of the folder from any other. */
  get edition(): string {
    return JSON.stringify([mod.revision, this.change]);
  }

  /** The latest answer, which may be about an earlier state. */
  get preview(): Answer<"preview"> | undefined {
    return this.answered?.answer;
  }

  get isChecked(): boolean {
    return this.answered?.question === this.edition;
  }

  /** Asks what the rules make of the entry, once the typing has paused. */
  check(): void {
    const question = this.edition;
    if (question === this.asked) return;
    this.asked = question;
    setTimeout(async () => {
      if (question !== this.asked) return;
      const { change, id } = this;
      const ability = ABILITY_SECTIONS.includes(this.section) ? id : undefined;
      const answer = await ask("preview", { change, ability });
      if (question !== this.asked) return;
      this.answered = { question, id, answer };
      redraw();
    }, PREVIEW_DELAY_MS);
  }

  /** Those in this entry have its section and id. */
  get faults(): Fault[] {
    const { section, rival, answered } = this;
    if (rival && rival.origin !== "built-in") {
      const cause = `Your mod has this id already, for ${nameOf(section, rival.id)}. Choose another.`;
      return [{ section, id: this.id, place: ".id", cause }];
    }
    if (!answered) return [];
    return answered.answer.faults
      .map((line) => readFault(line, { section, id: answered.id }))
      .map((f) => (f.section === section && f.id === answered.id ? { ...f, id: this.id } : f));
  }

  owns(fault: Fault): boolean {
    return fault.section === this.section && fault.id === this.id;
  }
}
