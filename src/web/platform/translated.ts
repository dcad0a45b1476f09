// A browser's translator swaps our text nodes for nodes of its own, and Preact would go on writing to ours, unseen.
// So each render is done on our own nodes. Afterwards the translation goes back wherever nothing has changed, and the
// translator does the rest again.
import { options } from 'preact';

/** For each element that has been translated, the children that Preact gave it. */
const ours = new Map<Node, Node[]>();

/** Gives an element these children. It moves as few as it can, as a moved control loses the focus. */
function arrange(parent: Node, wanted: readonly Node[]): void {
  for (const child of [...parent.childNodes]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
}

/** An element's children as they were before these changes. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    if (target !== parent) continue;
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

const isSwapped = (node: Node): boolean => node instanceof Text || node.nodeName === 'FONT';

/** Notes what was changed outside a render. */
function notice(changes: readonly MutationRecord[]): void {
  for (const { target, addedNodes, removedNodes } of changes) {
    if (ours.has(target) || target.nodeName === 'FONT' || ![...addedNodes, ...removedNodes].some(isSwapped)) continue;
    const children = childrenBefore(target, changes);
    ours.set(target, children);
    for (const child of children) if (child instanceof Text) signals.observe(child, { characterData: true });
  }
}

const translator = new MutationObserver(notice);

/** A signal writes to its text node with no render. */
const signals = new MutationObserver((changes) => {
  const unseen = new Set(changes.map(({ target }) => target).filter((node) => !node.isConnected));
  notice(translator.takeRecords());
  for (const [parent, children] of ours) {
    if (!children.some((child) => unseen.has(child))) continue;
    arrange(parent, children);
    ours.delete(parent);
  }
  translator.takeRecords();
});

function renderUntranslated(render: () => void): void {
  notice(translator.takeRecords());
  const swaps = [...ours].map(([parent, children]) => ({
    parent,
    children,
    translated: [...parent.childNodes],
    // A translation that has taken in one of our nodes is spoiled when we take that back.
    isWhole: children.every((child) => !child.parentNode || child.parentNode === parent),
  }));
  for (const { parent, children } of swaps) arrange(parent, children);
  const texts = swaps.map(({ parent }) => parent.textContent);
  try {
    render();
  } finally {
    const unchanged = swaps.filter(
      ({ parent, children, isWhole }, index) =>
        isWhole &&
        parent.isConnected &&
        parent.textContent === texts[index] &&
        parent.childNodes.length === children.length &&
        children.every((child, place) => parent.childNodes[place] === child),
    );
    ours.clear();
    for (const { parent, children, translated } of unchanged) {
      arrange(parent, translated);
      ours.set(parent, children);
    }
    translator.takeRecords();
    signals.takeRecords();
  }
}

/** Keeps what is shown under `root` true while a browser translates it. */
export function followTranslator(root: Element): void {
  translator.observe(root, { childList: true, subtree: true });
  options.debounceRendering = (render) => queueMicrotask(() => renderUntranslated(render));
}
