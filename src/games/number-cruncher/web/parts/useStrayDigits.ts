import { useLayoutEffect, useRef } from 'preact/hooks';

/** Catches digits that are typed while the focus is in no field and no dialog is open, so that none is lost. */
export function useStrayDigits(onDigit: (digit: string) => void): void {
  const latest = useRef(onDigit);
  latest.current = onDigit;
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest('input, dialog')) return;
      event.preventDefault();
      latest.current(event.key);
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
