// A browser's page translation merges text nodes and swaps them for <font> elements. React goes on using the nodes
// that it made, so its updates would be lost and its removals would throw. Here an element gets its own children back
// just before React changes them, and the browser then translates them afresh.

interface Original {
  parent: Node;
  children: Node[];
  /** What the nodes that others were merged into said before. */
  texts: Map<Node, string | null>;
}

const originalOf = new WeakMap<Node, Original>();
/** A swapped text node has no parent to ask. */
const formerParentOf = new WeakMap<Node, Node>();
const removedByReact = new WeakSet<Node>();

const observer = new MutationObserver((records) => {
  for (const parent of new Set(records.filter(isTranslation).map(({ target }) => target))) {
    if (!originalOf.has(parent)) remember(parent, records);
  }
});

function isTranslation({ addedNodes, removedNodes: [removed], previousSibling }: MutationRecord): boolean {
  const merged = removed instanceof Text && previousSibling instanceof Text && !removedByReact.has(removed);
  return merged || [...addedNodes].some((node) => node.nodeName === 'FONT');
}

/** Plays the records backwards, to learn what the parent held before them. */
function remember(parent: Node, records: MutationRecord[]): void {
  let children: Node[] = [...parent.childNodes];
  const texts: Original['texts'] = new Map();
  for (const { type, target, addedNodes, removedNodes, previousSibling, oldValue } of records.toReversed()) {
    if (type === 'characterData') texts.set(target, oldValue);
    if (target !== parent) continue;
    const added = new Set<Node>(addedNodes);
    children = children.filter((child) => !added.has(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  originalOf.set(parent, { parent, children, texts });
  for (const child of children) formerParentOf.set(child, parent);
}

function restore(node: Node): void {
  const original = originalOf.get(node instanceof Text ? (formerParentOf.get(node) ?? node) : node);
  if (!original) return;
  const { parent, children, texts } = original;
  originalOf.delete(parent);
  for (const child of Array.from(parent.childNodes)) if (!children.includes(child)) parent.removeChild(child);
  for (const [index, child] of children.entries()) {
    // A child that is in its place is left there, since moving it would take its focus.
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
    if (texts.has(child)) child.nodeValue = texts.get(child) ?? '';
  }
}

function restoreBeforeCalling(method: 'appendChild' | 'insertBefore' | 'removeChild'): void {
  const native = Reflect.get(Node.prototype, method) as (this: Node, child: Node, next?: Node | null) => Node;
  Reflect.set(Node.prototype, method, function (this: Node, child: Node, next?: Node | null): Node {
    restore(this);
    if (method === 'removeChild') removedByReact.add(child);
    return native.call(this, child, next);
  });
}

function restoreBeforeSetting(property: 'nodeValue' | 'textContent'): void {
  const native = Object.getOwnPropertyDescriptor(Node.prototype, property);
  Object.defineProperty(Node.prototype, property, {
    ...native,
    set(this: Node, text: string | null) {
      restore(this);
      native?.set?.call(this, text);
    },
  });
}

export function surviveTranslation(): void {
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  for (const method of ['appendChild', 'insertBefore', 'removeChild'] as const) restoreBeforeCalling(method);
  for (const property of ['nodeValue', 'textContent'] as const) restoreBeforeSetting(property);
}
