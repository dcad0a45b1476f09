import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { Barricade, Sack } from './props.tsx';
import { Art } from './shapes.tsx';

/** A sack only ever fills, so it is redrawn only when the count changes. */
export function SackPicture({ stolen }: { stolen: readonly number[] }): JSX.Element {
  return useMemo(
    () => (
      <Art box="-80 -180 160 180">
        <Sack stolen={stolen} />
      </Art>
    ),
    [stolen.length],
  );
}

export const barricadePicture: JSX.Element = (
  <Art box="-62 -84 124 90">
    <Flat box="-62 -84 124 90">
      <Barricade />
    </Flat>
  </Art>
);
