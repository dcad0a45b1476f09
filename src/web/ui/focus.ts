/** The open dialog, or else the page. */
export function topLayer(): HTMLElement {
  return [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? document.body;
}

export function visible(selector: string): HTMLElement | undefined {
  return [...topLayer().querySelectorAll<HTMLElement>(selector)].find((element) => element.getClientRects().length > 0);
}

/** Puts the focus where the next press is wanted. */
export function focusBest(): void {
  (visible('[data-autofocus]') ?? visible('.primary') ?? visible('main'))?.focus({ preventScroll: true });
}

/** When the focused control leaves the page, or no control has had the focus yet, it moves to the best one. */
export function keepFocus(): void {
  let focused: Element | undefined;
  addEventListener('focusin', ({ target }) => {
    focused = target as Element;
    // A caret left by a field that has gone makes Chromium search the whole page for its place, in every frame.
    if (focused.matches('button') && getSelection()?.type === 'Caret') getSelection()?.removeAllRanges();
  });
  new MutationObserver(() => {
    if (!focused?.isConnected || focused.matches('main')) focusBest();
  }).observe(document.body, { childList: true, subtree: true });
}
