import { useLoaded } from '../../../../../web/ui/useLoaded.ts';

/** What acts a built shape out. It is fetched when the first monkey is placed, so the board does not wait for it. */
export function useShapeShow({
  draft,
  shown,
}: {
  draft: unknown;
  shown: unknown;
}): typeof import('./ShapeShow.tsx') | undefined {
  const hasBegun = Boolean(draft ?? shown);
  return useLoaded(async () => (hasBegun ? import('./ShapeShow.tsx') : undefined), [hasBegun]);
}
