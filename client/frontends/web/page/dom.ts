// Describes elements as plain values, and brings the page in line with a description. Elements that
// stay are kept, and with them focus, scrolling and typed text. Text only ever becomes text nodes.

export interface Options {
  /** Tells an element from its siblings. Without one, it is known by its place. */
  key?: string | number;
  attributes?: Record<string, string | number | boolean | undefined>;
  /** CSS variables, without their dashes. */
  variables?: Record<string, string | number>;
  on?: { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => void };
  /** Called whenever the element has been brought up to date. */
  updated?: (element: HTMLElement, isNew: boolean) => void;
}

export interface Description extends Options {
  selector: string;
  children: (Description | string)[];
}

export type Child = Description | string | false | undefined | Child[];

const SVG_TAGS = new Set(["svg", "path", "line"]);
const described = new WeakMap<Node, Description>();

function flatten(children: Child[]): (Description | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? flatten(child) : child || []));
}

/** `selector` is a tag and its classes, as in "button.row.is-open". */
export function h(selector: string, options: Options, ...children: Child[]): Description {
  return { selector, ...options, children: flatten(children) };
}

/** For a selector: the classes whose values are true. */
export function when(classes: Record<string, unknown>): string {
  return Object.keys(classes)
    .filter((name) => classes[name])
    .map((name) => `.${name}`)
    .join("");
}

/** The tag, the first class and the key. The other classes may come and go. */
function identity(child: Description): string {
  return `${child.selector.split(".", 2).join(".")} ${child.key ?? ""}`;
}

function update(element: HTMLElement, next: Description): void {
  const last = described.get(element);
  described.set(element, next);
  if (last?.selector !== next.selector)
    element.setAttribute("class", next.selector.split(".").slice(1).join(" "));
  for (const name in { ...last?.attributes, ...next.attributes }) {
    const value = next.attributes?.[name];
    if (value === last?.attributes?.[name]) continue;
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  for (const [name, value] of Object.entries(next.variables ?? {}))
    element.style.setProperty(`--${name}`, String(value));
  for (const name in next.on) element.addEventListener(name, dispatch);
  reconcile(element, next.children);
  if (next.updated) afterwards.push(() => next.updated?.(element, !last));
}

function dispatch(this: HTMLElement, event: Event): void {
  const listeners = described.get(this)?.on as Record<string, (event: Event) => void> | undefined;
  listeners?.[event.type]?.(event);
}

function create(selector: string): HTMLElement {
  const [tag = "div"] = selector.split(".");
  const space = SVG_TAGS.has(tag) ? "http://www.w3.org/2000/svg" : "http://www.w3.org/1999/xhtml";
  return document.createElementNS(space, tag) as HTMLElement;
}

const identities = new WeakMap<Node, string>();
const afterwards: (() => void)[] = [];

function reconcile(parent: HTMLElement, children: (Description | string)[]): void {
  const unused = new Map([...parent.childNodes].map((node) => [identities.get(node), node]));
  const seen = new Map<string, number>();
  const nodes = children.map((child) => {
    const kind = typeof child === "string" ? `text ${child}` : identity(child);
    const count = seen.get(kind) ?? 0;
    seen.set(kind, count + 1);
    const name = `${kind} ${count}`;
    const node =
      unused.get(name) ?? (typeof child === "string" ? new Text(child) : create(child.selector));
    identities.set(node, name);
    if (typeof child !== "string") update(node as HTMLElement, child);
    return node;
  });
  const kept = new Set<Node>(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node)
      parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

export function patch(parent: HTMLElement, ...children: Child[]): void {
  reconcile(parent, flatten(children));
  afterwards.splice(0).forEach((updated) => updated());
}
