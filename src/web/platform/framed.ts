/** Replaces a method, where it is called while the frame does not have the focus. */
function whileUnfocused<Owner, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  instead: (element: Owner, call: () => void) => void,
): void {
  const original = owner[name] as (...words: unknown[]) => void;
  owner[name] = function (this: Owner, ...words: unknown[]) {
    const call = (): void => original.apply(this, words);
    if (document.hasFocus()) call();
    else instead(this, call);
  } as Owner[Name];
}

/** Opening or closing a dialog moves the focus, unless nothing can take it. */
function withAllInert(dialog: HTMLElement, call: () => void): void {
  const open = [document.body, dialog].filter((element) => !element.inert);
  for (const element of open) element.inert = true;
  try {
    call();
  } finally {
    for (const element of open) element.inert = false;
  }
}

/** In a frame, only the player brings the focus to the arcade: someone may be typing in the page around it. */
export function leaveFocusOutsideFrame(): void {
  if (window === parent) return;
  const skip = (): void => {};
  whileUnfocused(HTMLElement.prototype, 'focus', skip);
  whileUnfocused(SVGElement.prototype, 'focus', skip);
  whileUnfocused(HTMLInputElement.prototype, 'select', skip);
  whileUnfocused(HTMLTextAreaElement.prototype, 'select', skip);
  whileUnfocused(HTMLDialogElement.prototype, 'showModal', withAllInert);
  whileUnfocused(HTMLDialogElement.prototype, 'close', withAllInert);
  // A tap, or a press that starts a drag, does not bring it by itself.
  addEventListener('pointerdown', () => document.hasFocus() || window.focus(), true);
}
