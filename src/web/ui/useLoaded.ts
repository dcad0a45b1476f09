import { useEffect, useState } from 'preact/hooks';
import { locale } from '../platform/language.ts';
import { reloadIfFileIsGone } from '../platform/offline.ts';

/**
 * What `load` gives, or undefined until it has. It loads again when an input or the language changes, and
 * keeps the last value meanwhile. A failure goes to the crash screen.
 */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const [loaded, setLoaded] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load()
      .catch(reloadIfFileIsGone)
      .then(
        (value) => wanted && value !== loaded.value && setLoaded({ value }),
        (error) => wanted && setLoaded({ error }),
      );
    return () => {
      wanted = false;
    };
  }, [...inputs, locale.value]);
  if (loaded.error) throw loaded.error;
  return loaded.value;
}
