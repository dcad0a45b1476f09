import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { houseDesigns } from '../art/house-designs.tsx';
import { Art, At, Dot, scatter } from '../art/shapes.tsx';

const BOX = '0 0 1400 210';

/** The street's seven houses from far off, dim enough to stay behind the puzzle. */
export const village: JSX.Element = (
  <Art box={BOX} class="odds-village" preserveAspectRatio="xMidYMax slice">
    <Flat box={BOX}>
      {houseDesigns.map(({ wall, roof, snow, attic }, house) => (
        <At key={wall} x={190 + house * 170} y={204} size={0.58 + scatter(house, 2) * 0.16}>
          <Dot r={104} ry={12} fill="#d8defa" />
          <path d={wall} fill={house % 2 ? '#7a6cbd' : '#6a78c4'} />
          <path d={roof} fill="#9590d8" />
          <path d={snow} fill="#c3cdf5" />
          <path d="M-24-66v-24c0-28 48-28 48 0v24z" fill="#f3d596" />
          <path d="M-2-112h4v46h-4zM-24-90h48v4h-48zM-15 0v-26c0-20 30-20 30 0V0z" fill="#4b4a9a" />
          <Dot y={attic} r={11} fill="#f3d596" />
        </At>
      ))}
    </Flat>
  </Art>
);
