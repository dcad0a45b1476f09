import type { JSX } from 'preact';
import { berry, biscuit, gold, INK, Line, steel, teal, times } from '../../art/paper.tsx';
import { Flatbed } from './Flatbed.tsx';
import { CRUST, goods } from './goods.tsx';

const crust = { stroke: CRUST, 'stroke-width': 2, 'stroke-linejoin': 'round' } as const;

const icons: Record<string, JSX.Element> = {
  'place-value': (
    <>
      <g transform="translate(20 27) scale(1.05)">{goods[100]}</g>
      <g transform="translate(49 27)">{goods[10]}</g>
      <g transform="translate(36 44) scale(.8)">{goods[1]}</g>
    </>
  ),
  'number-line': (
    <>
      <Line d="M4 48h56M4 41v14m14-11v9m14-9v9m14-9v9m14-12v14" color={steel.shade} width={3.5} />
      <g transform="translate(32 44) scale(.7)">
        <rect x="-19" y="-56" width="38" height="34" rx="8" fill={gold.base} />
        <Line d="M-6-44c0-9 13-9 12 0-1 4-6 4-6 8m0 7h0" color={INK} width={4.5} />
        <Flatbed width={56} paint={teal} />
      </g>
    </>
  ),
  estimate: (
    <>
      <Line d="M4 50h56M4 43v13m56-13v13" color={steel.shade} width={3.5} />
      <Line d="M32 34V6" color={steel.shade} width={3} />
      <path d="m33 4 20 8-20 9z" fill={berry.base} />
      <g transform="translate(32 48) scale(.7)">
        <Flatbed width={50} paint={gold} />
      </g>
      <Line d="m9 22-6 6 6 6m46-12 6 6-6 6" color="#175f9c" width={3.5} />
    </>
  ),
  middle: (
    <>
      {[1, -1].map((side) => (
        <g key={side} transform={`translate(32 38) scale(${side} 1) rotate(10)`}>
          <path d="M4-13h20q5 0 5 5V8q0 5-5 5H4l4-6-4-7 4-6z" fill={biscuit.base} {...crust} />
          <Line d="M13-6h10" color={berry.light} width={8} />
        </g>
      ))}
      <Line d="M32 4v12m-6-5 6 6 6-6" color={berry.base} width={4} />
    </>
  ),
  mode: (
    <>
      {[2, 4, 1].map((height, tower) =>
        times(height, (level) => (
          <rect
            x={3 + tower * 20}
            y={45 - level * 13}
            width="18"
            height="12"
            rx="5"
            fill={height === 4 ? berry.light : biscuit.base}
            {...crust}
          />
        )),
      )}
    </>
  ),
};

export function SkillIcon({ skill }: { skill: string }): JSX.Element {
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true">
      {icons[skill]}
    </svg>
  );
}
