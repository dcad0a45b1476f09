import type { JSX } from 'preact';
import type { Animal } from '../../players/player.ts';
import type { SkillPoint } from '../../players/progress.ts';
import type { ProgressWords } from '../../text/en/progress.ts';
import { AnimalFace } from '../controls/AnimalFace.tsx';

const PLOT = { left: 62, right: 372, top: 24, bottom: 124 };
const FACE = 34;

interface Props {
  words: ProgressWords['chart'];
  points: readonly SkillPoint[];
  animal: Animal;
}

/** The skill as a hill that the player's animal climbs. */
export function SkillChart({ words, points, animal }: Props): JSX.Element {
  const { left, right, top, bottom } = PLOT;
  const heightOf = (skill: number): number => Math.round(bottom - skill * (bottom - top));
  const dots = points.map((point, index) => ({
    ...point,
    x: Math.round(left + (right - left) * (points.length > 1 ? index / (points.length - 1) : 0.5)),
    y: heightOf(point.skill),
  }));
  const [first, last] = [dots[0], dots.at(-1)];
  if (!first || !last) return <p>{words.none}</p>;
  const line = dots.map(({ x, y }) => `${x} ${y}`).join(' ');
  const isGrouped = points.some(({ runs }) => runs > 1);

  return (
    <figure class="skill-chart">
      <svg viewBox="0 0 400 152" role="img" aria-label={words.values(points.map(({ skill }) => skill))}>
        {[0, 0.5, 1].map((skill) => (
          <g key={skill}>
            <path class="skill-chart-rule" d={`M${left - 12} ${heightOf(skill)}H${right + 18}`} />
            <text x={left - 18} y={heightOf(skill) + 5} text-anchor="end">
              {words.percent(skill)}
            </text>
          </g>
        ))}
        <path class="skill-chart-hill" d={`M${first.x} ${bottom} ${line}V${bottom}z`} />
        <path class="skill-chart-line" d={`M${line}`} />
        {dots.map(({ x, y }) => (
          <circle key={x} class="skill-chart-dot" cx={x} cy={y} r={x === last.x ? FACE / 2 + 1 : 5} />
        ))}
        <svg x={last.x - FACE / 2} y={last.y - FACE / 2} width={FACE} height={FACE} aria-hidden="true">
          <AnimalFace animal={animal} />
        </svg>
        {(first === last ? [last] : [first, last]).map(({ x, time }) => (
          <text key={x} x={x} y={bottom + 25} text-anchor="middle">
            {words.day(time)}
          </text>
        ))}
      </svg>
      <figcaption>
        {first === last ? (
          words.single(last.skill)
        ) : (
          <>
            {words.change(first.skill, last.skill)} <span class="note">{isGrouped ? words.grouped : words.each}</span>
          </>
        )}
      </figcaption>
    </figure>
  );
}
