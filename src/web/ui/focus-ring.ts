/** The page moves the focus by itself. On a touch screen its ring would mean nothing, until a key is pressed. */
export function hideRingUntilKey(): void {
  const { dataset } = document.documentElement;
  if (!matchMedia('(pointer: coarse)').matches) return;
  dataset.keyless = '';
  addEventListener('keydown', () => delete dataset.keyless, { capture: true, once: true });
}

export function hasRing(control: Element): boolean {
  return control.matches(':focus-visible:not([data-keyless] *)');
}
