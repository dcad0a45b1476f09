import './endings.css';
import type { JSX } from 'preact';
import type { HeistEnding } from '../../rules/heist/types.ts';
import { BLUE, GOLD, GREEN, PINK, RED } from '../art/colors.ts';
import { Dog } from '../art/Dog.tsx';
import { Neighbor } from '../art/Neighbor.tsx';
import { Fir } from '../art/Night.tsx';
import { barricadePicture, SackPicture } from '../art/pictures.tsx';
import { Present } from '../art/props.tsx';
import { Art, Dot, Line, Sparkle, scatter, times } from '../art/shapes.tsx';
import { type Placed, Tableau } from '../art/Tableau.tsx';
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

const sparkles = times(
  12,
  (spark): Placed => [
    [spark * 8.4, 58 + scatter(spark, 7) * 36, 4 + (spark % 3) * 1.5],
    <Art box="-10 -10 20 20">
      <Sparkle fill={FESTIVE[spark % FESTIVE.length]} />
    </Art>,
    'who-spark',
  ],
);

const festiveTree = (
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
  </Art>
);

function scenesOf(stolen: readonly number[]): Record<EndingName, Placed[]> {
  const sack = <SackPicture stolen={stolen} />;
  return {
    stolen: [
      ...sparkles,
      [[66, 5, 35], sack],
      [[14, 3, 58], <Thief pose="cheer" />],
      [[-1, 0, 22], <Dog mood="asleep" />],
    ],
    caught: [
      [[22, -1, 62], null, 'who-lamplight'],
      [[-7, 8, 36], <Neighbor who="granny" mood="alert" />],
      [[70, 12, 35], <Neighbor who="boy" mood="alarmed" />, 'who-flipped'],
      [[22, 5, 52], <Thief pose="startled" />],
      [[20, 0, 19], sack],
      [[66, 0, 24], <Dog mood="bark" />],
    ],
    dawn: [
      [[68, 12, 34], <Neighbor who="boy" mood="glad" />],
      [[2, 4, 24], sack],
      [[17, 3, 50], <Thief pose="sulk" />],
      [[58, 0, 24], <Dog mood="happy" />],
    ],
    saved: [
      ...sparkles,
      [[25, 16, 52], festiveTree],
      [[-3, 12, 26], <Thief pose="sulk" />],
      [[0, 5, 23], barricadePicture],
      [[70, 9, 32], <Neighbor who="granny" mood="glad" />],
      [[14, 0, 40], <Neighbor who="girl" mood="glad" />],
      [[56, 0, 23], <Dog mood="bark" />],
    ],
    lost: [
      [[76, 12, 26], sack],
      [[40, 12, 42], <Thief pose="cheer" />],
      [[-2, 2, 44], <Neighbor who="girl" mood="sad" />],
      [[32, 0, 23], <Dog mood="asleep" />],
    ],
  };
}

const skies: Record<EndingName, number> = { stolen: 0.55, caught: 0.1, dawn: 1, saved: 1, lost: 0.6 };

export function EndingScene({ ending, stolen, caption }: EndingSceneProps): JSX.Element {
  const robbed = ending === 'stolen' || ending === 'lost';
  const figures = scenesOf(stolen)[ending];
  return <Tableau dawn={skies[ending]} awake={!robbed} robbed={robbed} caption={caption} figures={figures} />;
}
