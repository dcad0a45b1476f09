import type { JSX } from 'preact';
import { BLUE, CREAM, GOLD, INK, RED, TEAL, WOOD } from '../art/colors.ts';
import { Art, At, Dot, Form, Line, type Place, times } from '../art/shapes.tsx';
import { GROUNDS, pictures } from './things.tsx';

function Bag({ holds, ...place }: Place & { holds?: JSX.Element }): JSX.Element {
  return (
    <At {...place}>
      <Form d="M-16-34q16 6 32 0l-6 12C40-12 40 32 16 32h-32c-24 0-24-44 6-54z" tone={WOOD} depth={4} />
      <Line d="M-11-22h22" color={TEAL[0]} width={5} />
      <Dot y={9} r={21} ry={19} fill={CREAM} />
      <At y={10} size={0.75}>
        {holds}
      </At>
    </At>
  );
}

const drawings: Record<string, JSX.Element> = {
  likelihood: (
    <>
      <Line d="M-46-38Q0-20 46-38" color={RED[0]} />
      <Bag y={10} size={1.1} turn={-8} holds={pictures.present} />
      <Line d="M-4-40v18M-32-40v12M30-40v12" color={WOOD[1]} width={6} />
    </>
  ),
  'count-the-chance': (
    <>
      <At y={-24} size={1.05}>
        {pictures.present}
      </At>
      <Line d="M-42 2h84" color={INK} width={5} />
      <At x={-28} y={24} size={0.78}>
        {pictures.present}
      </At>
      <At x={2} y={25} size={0.85}>
        {pictures.sock}
      </At>
      <At x={28} y={25} size={0.85}>
        {pictures.sock}
      </At>
    </>
  ),
  'better-sack': (
    <>
      <Bag x={-17} y={0} size={1.05} holds={pictures.sock} />
      <Bag x={25} y={16} size={0.8} turn={8} holds={pictures.present} />
    </>
  ),
  'paint-the-wheel': (
    <>
      <Dot r={43} fill={RED[1]} />
      {times(6, (slice) => (
        <At key={slice} turn={slice * -60}>
          <path
            d="M0 0v-38a38 38 0 0 0-33 19z"
            fill={slice < 4 ? GOLD[0] : GROUNDS.sock}
            stroke={RED[1]}
            stroke-width="2"
          />
        </At>
      ))}
      <Line d="M46-42 26-14" color={TEAL[1]} width={8} />
      <path d="M20-20 33-11C28 4 16 6 6 4q6-4 6-12t8-12" fill={GOLD[1]} stroke={INK} stroke-width="2.5" />
    </>
  ),
  'next-draw': (
    <>
      <At x={-30} y={8} size={1.05}>
        {pictures.sock}
      </At>
      <At x={-6} y={8} size={1.05}>
        {pictures.sock}
      </At>
      <Line d="M16-20c0-20 29-20 28 0C43-9 30-9 30 4m0 18v1" color={RED[0]} width={9} />
    </>
  ),
  predict: (
    <>
      {times(3, (row) => (
        <At key={row} x={-19} y={28 - row * 27} size={0.9}>
          {pictures.present}
        </At>
      ))}
      <At x={21} y={26} size={0.9}>
        {pictures.sock}
      </At>
      <Line d="M10-22q7-9 15-2t15-2M10-9q7-9 15-2t15-2" color={BLUE[1]} width={5} />
    </>
  ),
};

export function SkillIcon({ skill }: { skill: string }): JSX.Element {
  return <Art box="-50 -50 100 100">{drawings[skill]}</Art>;
}
