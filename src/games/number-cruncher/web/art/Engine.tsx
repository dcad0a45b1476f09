import './props.css';
import type { JSX } from 'preact';
import { berry, Cut, Dot, gold, Line, orange, STAR, steel, teal } from './paper.tsx';
import { Wheel } from './Wheel.tsx';

const locomotive = (
  <>
    <Line d="M30 10h0m10-4h6" color="#fff" width={12} />
    <Cut d="m21 46-5-24h22l-5 24z" paint={steel} lit={[5, 0]} />
    <Line d="M16 22h22" color={berry.base} width={7} />
    <Dot x={8} y={57} r={6} fill={gold.base} />
    <Cut d="M26 41h34v36H26a18 18 0 0 1 0-36z" paint={teal} lit={[0, -7]} />
    <Line d="M42 43v32" color={gold.base} width={4} />
    <Dot x={22} y={54} r={6.5} fill="#fff" />
    <Dot x={20} y={54} r={3.5} fill={steel.shade} />
    <Line d="M15 65q6 5 12 0" color={steel.shade} width={2.5} />
    <path d="M56 16h56v62H56z" fill={steel.shade} />
    <Line d="M54 14h59" color={berry.base} width={8} />
    <Cut d="M14 76h12v20H0z" paint={orange} lit={[0, -4]} />
    <Line d="M16 78h98" color={steel.base} width={8} />
    <Wheel x={39} ground={100} radius={12} />
    <Wheel x={69} ground={100} radius={14} />
    <Wheel x={99} ground={100} radius={14} />
  </>
);

/** The little engine that wagons couple up to. Its cab bears a number under a word, or a star. */
export function Engine({ word, number }: { word?: string; number?: string }): JSX.Element {
  return (
    <svg class="nc-engine" viewBox="0 0 118 100" preserveAspectRatio="xMaxYMax" text-anchor="middle" aria-hidden="true">
      {locomotive}
      {number ? (
        <>
          <text x="84" y="36" font-size="18" font-weight="500" fill="#fff">
            {word}
          </text>
          <text x="84" y="69" font-size="39" font-weight="700" fill={gold.base}>
            {number}
          </text>
        </>
      ) : (
        <path d={STAR} transform="translate(84 47)" fill={gold.base} />
      )}
    </svg>
  );
}
