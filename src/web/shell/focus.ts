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

/** Whenever the focused element leaves the page, the focus moves to the best of what is left. */
export function keepFocus(): void {
  new MutationObserver(() => {
    if (!document.activeElement || document.activeElement === document.body) focusBest();
  }).observe(document.body, { childList: true, subtree: true });
}
