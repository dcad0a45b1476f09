import type { JSX } from 'preact';
import { Layer, Line, Mirrored, Oval } from './draw.tsx';

const BLACK = '#26243c';

/** A keel-billed toucan, perched on the bottom of its box. */
export const toucan: JSX.Element = (
  <Layer box="-50 -120 150 120" class="gm-toucan">
    <path d="M-26-24l-10 56 22 3 8-50z" fill={BLACK} />
    <Oval x={-8} y={-10} r={14} tall={10} fill="#ee3a5c" />
    <path d="M0-112c22 0 30 18 28 44C26-30 10-10-30-8-40-50-34-112 0-112" fill={BLACK} />
    <path d="M-16-70c16 14 10 46-14 60-6-22-2-46 14-60" fill="#454266" />
    <path d="M6-104c20-2 24 20 21 42-3 14-10 18-15 18C-4-54-12-98 6-104" fill="#ffe04a" />
    <path d="M20-106c34-10 68 4 76 34-24-8-50-6-74-8z" fill="#8fd643" />
    <path d="M76-100q15 10 20 28l-24-6z" fill="#d92f55" />
    <path d="M30-96q22-5 38 8-20-1-38 0z" fill="#ff9330" />
    <Line d="M23-87q40-2 68 12" color="#2c7f6b" width={2} />
    <Oval x={9} y={-91} r={7} fill="#8fe0c8" />
    <Oval x={10} y={-91} r={4} fill={BLACK} />
    <Line d="M-4-12V0M8-16V0" color="#3b9ae1" width={6} />
  </Layer>
);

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
