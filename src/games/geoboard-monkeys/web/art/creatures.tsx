import type { JSX } from 'preact';
import { Layer, Line, Mirrored } from './draw.tsx';

const BLACK = '#26243c';

export const morpho: JSX.Element = (
  <span class="gm-morpho">
    <Layer box="-40 -40 80 80" class="gm-flutter">
      <Mirrored>
        <path
          d="M0 0C8-30 40-38 37-16 36-4 26 0 18 2 38 12 22 42 0 8z"
          fill="#2fa8ff"
          stroke={BLACK}
          stroke-width="4"
        />
        <path d="M4-2q8-18 22-20Q22-6 4-2" fill="#a5e6ff" />
      </Mirrored>
      <Line d="M0-10v24" color={BLACK} width={6} />
    </Layer>
  </span>
);
