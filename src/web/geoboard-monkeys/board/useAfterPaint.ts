import { useEffect, useState } from 'preact/hooks';

/** Follows a value one frame behind, so that a press is painted before the heavy art that it calls for. */
export function useAfterPaint<Value>(value: Value, first: Value = value): Value {
  const [shown, setShown] = useState(first);
  useEffect(() => setShown(value), [value]);
  return shown;
}
