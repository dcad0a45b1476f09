import type { JSX } from 'preact';
import { At, clump, Layer, Line, Mirrored, Oval, scatter, times } from '../art/draw.tsx';
import { Eagle } from '../art/Eagle.tsx';
import { Monkey } from '../art/Monkey.tsx';
import { Vine } from '../art/plants.tsx';
import { Actor } from './Actor.tsx';

const chick = (
  <Layer box="-70 -70 140 140" class="gm-chick">
    <path d={`M0 50${clump(44, 40, 11)}`} fill="#dde3f0" />
    <path d={`M0-6${clump(48, 44, 13, 3)}M-6-46q-14-22-4-26l12 18q6-24 18-18L10-46z`} fill="#fffdf6" />
    <Mirrored>
      <Oval x={20} y={-12} r={11} tall={12} fill="#21162b" />
      <Oval x={17} y={-17} r={4} fill="#fff" />
      <Oval x={33} y={8} r={7} tall={5} fill="#ffc4c4" />
    </Mirrored>
    <path d="M-11 8q11 30 22 0z" fill="#e0607a" />
    <path d="M-13 4q13-16 26 0L0 16z" fill="#ffc524" />
  </Layer>
);

const nestBack = (
  <Layer box="0 0 1000 1000">
    <Line d="M500 1900V960L260 780m240 180 250-190" color="#6f4229" width={90} />
    <path d={`M110 780${clump(150, 80, 10)}M890 780${clump(150, 80, 10, 5)}`} fill="#27935a" />
    <Oval x={500} y={730} r={410} tall={60} fill="#4f2f1e" />
  </Layer>
);

const nestFront = (
  <Layer box="0 0 1000 1000">
    <path d="M80 730q420 110 840 0c-20 290-820 290-840 0" fill="#6f4229" />
    {times(46, (twig) => {
      const [across, down] = [scatter(twig) * 2 - 1, scatter(twig + 50)];
      return (
        <At
          key={twig}
          x={500 + across * (360 - down * 150)}
          y={790 + down * 130 - across ** 2 * 50}
          turn={scatter(twig + 9) * 30 - 15 - across * 20}
        >
          <Line d="M-80 0q80 16 160 0m-50 6 30 18" color={twig % 2 ? '#bd8650' : '#96603a'} width={12} />
        </At>
      );
    })}
    <At x={220} y={850} size={1.3}>
      <Vine leaves={4} />
    </At>
  </Layer>
);

const SITTERS = [
  { x: 19, pose: 'sit', mood: 'grumpy' },
  { x: 81, pose: 'peek', mood: 'scared' },
  { x: 33, pose: 'snack', mood: 'calm' },
  { x: 67, pose: 'sit', mood: 'grumpy' },
] as const;

/** Nobody is eaten: the five that were carried off have to babysit the eagle's chick. */
export const nest: JSX.Element = (
  <>
    {nestBack}
    {SITTERS.map(({ x, pose, mood }, seat) => (
      <Actor key={x} x={x} y={seat < 2 ? 66 : 69} size={23}>
        <Monkey pose={pose} mood={mood} seat={seat} />
      </Actor>
    ))}
    <Actor x={50} y={70} size={20}>
      {chick}
    </Actor>
    {nestFront}
    <Actor x={50} y={19} size={26} class="gm-arriving">
      <Eagle mood="smug">
        <Monkey pose="carried" mood="grumpy" />
      </Eagle>
    </Actor>
  </>
);
