import type { FunctionComponent, JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { GOLD, INK, MOUTH, PINK, RED, type Tone, WHITE } from './colors.ts';
import { Art, At, Dot, Form, fluff, Line, Mirrored, steady } from './shapes.tsx';

const SLATE: Tone = ['#6f7c9e', '#505a7d'];
const WOOL: Tone = [WHITE, '#d5daee'];
const BOX = '0 0 200 200';

export type DogMood = 'happy' | 'bark' | 'asleep';

/** The sheepdog's head, centered on 0, 0 and about 130 wide. */
function DogHead({ mood }: { mood: DogMood }): JSX.Element {
  return (
    <>
      <Mirrored>
        <At x={50} y={mood === 'bark' ? -22 : 0} turn={mood === 'bark' ? 55 : -16}>
          <Form d={fluff(0, 0, 14, 28, 8)} tone={SLATE} depth={4} />
        </At>
      </Mirrored>
      <Form d={fluff(0, 0, 45, 40, 13)} tone={WOOL} depth={5}>
        <Dot x={24} y={-8} r={19} ry={21} fill={SLATE[0]} />
      </Form>
      <Mirrored>
        {mood === 'asleep' ? (
          <Line d="M11-4q9 9 18 0" color={INK} />
        ) : (
          <>
            <Dot x={20} y={-5} r={11} fill={WHITE} />
            <Dot x={19} y={-5} r={8} fill={INK} />
            <Dot x={21} y={-8} r={3} fill={WHITE} />
          </>
        )}
      </Mirrored>
      <Form d={fluff(0, -31, 27, 11, 8)} tone={WOOL} depth={3} />
      {mood === 'bark' && <Dot y={29} r={15} ry={17} fill={MOUTH} />}
      {mood !== 'asleep' && <Line d={mood === 'bark' ? 'M-2 38h4' : 'M0 24v10'} color={PINK} width={14} />}
      <Dot y={14} r={20} ry={10} fill={WHITE} />
      <Line d="M-16 19q8 10 16-1 8 11 16 1" color={INK} width={3} />
      <Dot y={10} r={10} ry={7} fill={INK} />
      <Dot x={-3} y={8} r={3} ry={2} fill="#9a93b8" />
    </>
  );
}

const body = (
  <Art box={BOX}>
    <Flat box={BOX}>
      <Form d={fluff(112, 156, 52, 36, 12)} tone={SLATE} />
      <Form d={fluff(88, 146, 33, 36, 10)} tone={WOOL} depth={5} />
      <Form
        d={fluff(66, 186, 15, 9, 6) + fluff(106, 187, 15, 9, 6) + fluff(150, 188, 14, 7, 6)}
        tone={WOOL}
        depth={3}
      />
      <Line d="M58 120q30 22 62 0" color={RED[0]} width={11} />
      <Dot x={88} y={140} r={10} fill={GOLD[0]} />
      <Line d="M82 139h12m-6 4v5" color={GOLD[1]} width={3} />
    </Flat>
  </Art>
);

const tail = (
  <Art box={BOX} class="who-wag">
    <At x={170} y={128} turn={30}>
      <Form d={fluff(0, 0, 11, 24, 7)} tone={WOOL} depth={4} />
    </At>
  </Art>
);

/** The street's watchdog. */
export const Dog: FunctionComponent<{ mood: DogMood }> = steady(({ mood }) => (
  <div class={`who-figure who-dog who-${mood}`}>
    {tail}
    {body}
    <Art box={BOX} class="who-head">
      <At x={86} y={mood === 'asleep' ? 132 : 80} size={1.1} turn={mood === 'asleep' ? -12 : 5}>
        <DogHead mood={mood} />
      </At>
    </Art>
  </div>
));
