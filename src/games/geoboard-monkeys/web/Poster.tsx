import type { JSX } from 'preact';
import type { HomeCard } from '../../../web/ui/screens.ts';
import { card as en } from '../words/en/card.ts';
import { card as es } from '../words/es/card.ts';
import { At, Layer, Line } from './art/draw.tsx';
import { Eagle } from './art/Eagle.tsx';
import { Glow, sparkle } from './art/glow.tsx';
import { Monkey } from './art/Monkey.tsx';
import { distance } from './art/Rainforest.tsx';
import { crown, stem } from './art/treetop.tsx';
import { Actor, Tableau } from './scenes/Actor.tsx';

const TRIANGLE = 'M-10 430 1020 700 380 1000z';

const trees = [
  { x: -10, y: 530, size: 1.1 },
  { x: 1020, y: 800, size: 1.2 },
  { x: 400, y: 990, size: 2.7 },
];

const forcefield = (
  <Layer box="0 0 1000 1000">
    {trees.map((tree) => (
      <At key={tree.x} {...tree}>
        {stem}
      </At>
    ))}
    <path d={TRIANGLE} fill="#6a3fe0" />
    <Line d="M70 484 920 704 394 955z" color="#d79cff77" width={50} />
    <Glow d={TRIANGLE} />
    {trees.map((tree) => (
      <At key={tree.x} {...tree}>
        {crown}
      </At>
    ))}
  </Layer>
);

/** The game's picture on the home page. It fills its box. */
export function Poster(): JSX.Element {
  return (
    <span class="gm-poster">
      {distance}
      <Tableau>
        {forcefield}
        <Actor x={88} y={24} size={31}>
          <Eagle mood="puzzled" />
        </Actor>
        <Actor x={-1} y={39} size={34}>
          <Monkey pose="snack" mood="joy" seat={3} />
        </Actor>
        <Actor x={102} y={65} size={36}>
          <Monkey pose="cheer" mood="joy" seat={1} />
        </Actor>
        <Actor x={40} y={58} size={86}>
          <Monkey pose="wave" mood="eager" />
        </Actor>
        <Actor x={76} y={72} size={20}>
          {sparkle}
        </Actor>
      </Tableau>
    </span>
  );
}

export const card: HomeCard = { color: 'var(--leaf)', words: { en, es } };
