import './skill-chart.css';
import type { JSX } from 'preact';
import { FEWEST_MEASURED } from '../../../play/measure.ts';
import type { SkillPoint } from '../../../play/progress.ts';
import type { Animal } from '../../../players/player.ts';
import type { ProgressWords } from '../../../text/en/progress.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { Line } from '../home/art/Prop.tsx';
import { paint } from '../home/art/palette.ts';

const SKY = { x: 52, y: 0, width: 348, height: 146 };
const PLOT = { left: 84, right: 368, top: 24, bottom: 124 };
const GROUND = SKY.y + SKY.height;
const FACE = 36;
const GRID = [0, 0.5, 1];

const heightOf = (skill: number): number => Math.round(PLOT.bottom - skill * (PLOT.bottom - PLOT.top));

interface Props {
  words: ProgressWords['chart'];
  points: readonly SkillPoint[];
  measured: number;
  animal: Animal;
}

/** The skill as a hill that the player's animal climbs. */
export function SkillChart({ words, points, measured, animal }: Props): JSX.Element {
  const dots = points.map((point, index) => ({
    ...point,
    x: Math.round(PLOT.left + (PLOT.right - PLOT.left) * (points.length > 1 ? index / (points.length - 1) : 0.5)),
    y: heightOf(point.skill),
  }));
  const [first, last] = [dots[0], dots.at(-1)];
  if (!first || !last) return <p>{words.tooFew(measured, FEWEST_MEASURED)}</p>;
  const trail = dots.map(({ x, y }) => `${x} ${y}`).join(' ');
  const hill =
    first === last
      ? `M${last.x - 130} ${GROUND}Q${last.x} ${2 * last.y - GROUND} ${last.x + 130} ${GROUND}z`
      : `M${SKY.x} ${GROUND}V${first.y}L${trail}H${SKY.x + SKY.width}V${GROUND}z`;
  const isGrouped = points.some(({ runs }) => runs > 1);

  return (
    <figure class="skill-chart">
      <svg viewBox="0 0 400 170" role="img" aria-label={words.values(points.map(({ skill }) => skill))}>
        <g class="skill-chart-scene">
          <rect {...SKY} fill="#d9effc" />
          <Line d="M112 48h44m-32-8h16m132-2h32m-22-6h10" color={paint.white} width={14} />
          <path d={hill} fill="#b5e08a" />
        </g>
        {GRID.map((skill) => (
          <g key={skill}>
            <path d={`M${SKY.x} ${heightOf(skill)}h${SKY.width}`} stroke={paint.slate} stroke-dasharray="2 6" />
            <text x={SKY.x - 5} y={heightOf(skill) + 5} text-anchor="end">
              {words.percent(skill)}
            </text>
          </g>
        ))}
        <Line d={`M${trail}`} color={paint.pine} width={4} />
        {dots.map(({ x, y }) => (
          <circle
            key={x}
            cx={x}
            cy={y}
            r={x === last.x ? FACE / 2 + 1 : 5.5}
            fill={paint.sun}
            stroke={paint.pine}
            stroke-width="3"
          />
        ))}
        <svg x={last.x - FACE / 2} y={last.y - FACE / 2} width={FACE} height={FACE} aria-hidden="true">
          <AnimalFace animal={animal} />
        </svg>
        {(first === last ? [last] : [first, last]).map(({ x, time }) => (
          <text key={x} x={x} y={GROUND + 18} text-anchor="middle">
            {words.day(time)}
          </text>
        ))}
      </svg>
      <figcaption>
        {first === last ? words.single(last.skill) : words.change(first.skill, last.skill)}{' '}
        <span class="note">
          {first === last
            ? words.restsOn(last.moves)
            : `${words.restOn(first.moves, last.moves)} ${isGrouped ? words.grouped : words.each}`}
        </span>
      </figcaption>
    </figure>
  );
}
