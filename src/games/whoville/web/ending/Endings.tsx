import './endings.css';
import type { JSX } from 'preact';
import { predrawn } from '../../../../web/ui/predrawn.tsx';
import type { HeistEnding } from '../../rules/heist/types.ts';
import { BLUE, GOLD, GREEN, PINK, RED } from '../art/colors.ts';
import { Dog } from '../art/Dog.tsx';
import { Neighbor } from '../art/Neighbor.tsx';
import { Fir, moon } from '../art/Night.tsx';
import { barricadePicture, SackPicture } from '../art/pictures.tsx';
import { Present } from '../art/props.tsx';
import { Art, At, Dot, Line, Sparkle, scatter, times } from '../art/shapes.tsx';
import { Spot, Tableau } from '../art/Tableau.tsx';
import { Thief } from '../art/Thief.tsx';

type EndingName = HeistEnding | 'saved' | 'lost';

export interface EndingSceneProps {
  ending: EndingName;
  /** The houses whose presents he took. */
  stolen: readonly number[];
  /** How the last turn went. */
  caption?: string;
}

const FESTIVE = [GOLD[0], PINK, GREEN[0], BLUE[0], RED[0]];

const sun = (
  <At y={2}>
    {times(12, (ray) => (
      <At key={ray} turn={ray * 30}>
        <path d="M-4-31 0-46l4 15z" fill="#ffe9a8" />
      </At>
    ))}
    <Dot r={28} fill="#ffd75e" />
    <Dot r={23} fill="#ffe9a8" />
  </At>
);

const sparkles = times(12, (spark) => (
  <Spot key={spark} at={[spark * 8.4, 58 + scatter(spark, 7) * 36, 4 + (spark % 3) * 1.5]} class="who-spark">
    <Art box="-10 -10 20 20">
      <Sparkle fill={FESTIVE[spark % FESTIVE.length]} />
    </Art>
  </Spot>
));

const festiveTree = predrawn(
  <Art box="-50 -116 100 130">
    <Fir x={0} y={0} size={1} />
    <Line d="M-16-68q16 12 32 4M-26-42q26 16 52 4M-34-16q34 16 70 2" color={GOLD[0]} width={2} />
    {times(9, (bauble) => (
      <Dot
        key={bauble}
        x={((bauble % 3) - 1) * (10 + bauble * 2.2)}
        y={-58 + Math.floor(bauble / 3) * 25}
        r={3.2}
        fill={FESTIVE[bauble % 5] ?? PINK}
      />
    ))}
    <Sparkle y={-103} size={1.3} fill={RED[0]} />
    {times(4, (gift) => (
      <Present key={gift} house={gift + 2} x={gift * 19 - 28} y={13} size={0.36} />
    ))}
  </Art>,
);

function scenesOf(stolen: readonly number[]): Record<EndingName, JSX.Element> {
  const sack = <SackPicture stolen={stolen} />;
  return {
    stolen: (
      <>
        {sparkles}
        <Spot at={[66, 5, 35]}>{sack}</Spot>
        <Spot at={[14, 3, 58]}>
          <Thief pose="cheer" />
        </Spot>
        <Spot at={[-1, 0, 22]}>
          <Dog mood="asleep" />
        </Spot>
      </>
    ),
    caught: (
      <>
        <Spot at={[22, -1, 62]} class="who-lamplight">
          {null}
        </Spot>
        <Spot at={[-7, 8, 36]}>
          <Neighbor who="granny" mood="alert" />
        </Spot>
        <Spot at={[70, 12, 35]} class="who-flipped">
          <Neighbor who="boy" mood="alarmed" />
        </Spot>
        <Spot at={[22, 5, 52]}>
          <Thief pose="startled" />
        </Spot>
        <Spot at={[20, 0, 19]}>{sack}</Spot>
        <Spot at={[66, 0, 24]}>
          <Dog mood="bark" />
        </Spot>
      </>
    ),
    dawn: (
      <>
        <Spot at={[68, 12, 34]}>
          <Neighbor who="boy" mood="glad" />
        </Spot>
        <Spot at={[2, 4, 24]}>{sack}</Spot>
        <Spot at={[17, 3, 50]}>
          <Thief pose="sulk" />
        </Spot>
        <Spot at={[58, 0, 24]}>
          <Dog mood="happy" />
        </Spot>
      </>
    ),
    saved: (
      <>
        {sparkles}
        <Spot at={[25, 16, 52]}>{festiveTree}</Spot>
        <Spot at={[-3, 12, 26]}>
          <Thief pose="sulk" />
        </Spot>
        <Spot at={[0, 5, 23]}>{barricadePicture}</Spot>
        <Spot at={[70, 9, 32]}>
          <Neighbor who="granny" mood="glad" />
        </Spot>
        <Spot at={[14, 0, 40]}>
          <Neighbor who="girl" mood="glad" />
        </Spot>
        <Spot at={[56, 0, 23]}>
          <Dog mood="bark" />
        </Spot>
      </>
    ),
    lost: (
      <>
        <Spot at={[76, 12, 26]}>{sack}</Spot>
        <Spot at={[40, 12, 42]}>
          <Thief pose="cheer" />
        </Spot>
        <Spot at={[-2, 2, 44]}>
          <Neighbor who="girl" mood="sad" />
        </Spot>
        <Spot at={[32, 0, 23]}>
          <Dog mood="asleep" />
        </Spot>
      </>
    ),
  };
}

const skies: Record<EndingName, number> = { stolen: 0.55, caught: 0.1, dawn: 1, saved: 1, lost: 0.6 };

export function EndingScene({ ending, stolen, caption }: EndingSceneProps): JSX.Element {
  const dawn = skies[ending];
  const robbed = ending === 'stolen' || ending === 'lost';
  return (
    <Tableau dawn={dawn} light={dawn === 1 ? sun : moon} awake={!robbed} robbed={robbed} caption={caption}>
      {scenesOf(stolen)[ending]}
    </Tableau>
  );
}
