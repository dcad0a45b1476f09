import type { ComponentChildren, JSX } from 'preact';
import type { HomeCard } from '../../../web/ui/screens.ts';
import { card as en } from '../words/en/card.ts';
import { card as es } from '../words/es/card.ts';
import { HouseShape } from './art/House.tsx';
import { NeighborShape } from './art/Neighbor.tsx';
import { Barricade, footprint, Sack } from './art/props.tsx';
import { Art, At, Dot, Sparkle, scatter, times } from './art/shapes.tsx';
import { StillThief } from './art/Thief.tsx';
import { GROUNDS, pictures } from './puzzles/things.tsx';

function MoonlitStreet({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <Art box="0 0 400 300" preserveAspectRatio="xMidYMid slice">
      <path d="M0 0h400v300H0z" fill="#23256a" />
      <Dot x={170} y={130} r={150} fill="#2f3380" />
      <Dot x={170} y={130} r={118} fill="#44489c" />
      <Dot x={170} y={130} r={92} fill="#fff3cc" />
      {times(16, (star) => (
        <Sparkle key={star} x={star * 26} y={scatter(star, 1) * 130} size={0.3 + scatter(star, 2) * 0.5} />
      ))}
      <path d="M0 236q200-36 400-8v72H0z" fill="#d8defa" />
      <At x={24} y={238} size={0.56}>
        <HouseShape number={4} />
      </At>
      <At x={346} y={236} size={0.7}>
        <HouseShape number={2} lit />
      </At>
      <path d="M0 276q180-36 400-6v30H0z" fill="#b0baf0" />
      {children}
    </Art>
  );
}

export function HeistPoster(): JSX.Element {
  return (
    <MoonlitStreet>
      <Sack x={282} y={286} size={0.62} stolen={[1, 4, 3]} />
      <At x={22} y={34} size={0.84}>
        <StillThief />
      </At>
    </MoonlitStreet>
  );
}

export function WatchPoster(): JSX.Element {
  return (
    <MoonlitStreet>
      <g style={{ color: '#44489c' }}>
        {times(3, (step) => (
          <At key={step} x={22 + step * 30} y={284 - step * 8 - (step % 2) * 14} turn={70}>
            {footprint}
          </At>
        ))}
      </g>
      <Barricade x={310} y={288} size={1.05} />
      <At x={166} y={290} size={1.36}>
        <NeighborShape who="girl" mood="glad" />
      </At>
    </MoonlitStreet>
  );
}

export function ChancePoster(): JSX.Element {
  return (
    <MoonlitStreet>
      <At x={-4} y={44} size={0.8}>
        <StillThief />
      </At>
      <Sack x={290} y={290} size={0.95} stolen={[]} />
      {[
        { x: 244, y: 140, turn: -20, thing: 'present' as const },
        { x: 282, y: 76, turn: 16, thing: 'sock' as const },
        { x: 350, y: 50, turn: 14, thing: 'present' as const },
      ].map(({ thing, ...place }) => (
        <At key={place.x} {...place} size={1.4}>
          <Dot r={26} fill={GROUNDS[thing]} />
          {pictures[thing]}
        </At>
      ))}
    </MoonlitStreet>
  );
}

export const card: HomeCard = { color: 'var(--berry-text)', words: { en, es } };
