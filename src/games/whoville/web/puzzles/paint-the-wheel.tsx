import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { BoardProps, FigureProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import { spinsOf } from '../../puzzles/luck.ts';
import type { PaintPuzzle } from '../../puzzles/paint-the-wheel.ts';
import { sackOf, type Thing } from '../../puzzles/sack.ts';
import type { ChanceWords } from '../../words/puzzles/trail.ts';
import { INK } from '../art/colors.ts';
import { At, times } from '../art/shapes.tsx';
import { Counter, countIn, readCount } from './Counter.tsx';
import { show, useDrawing } from './drawing.ts';
import { InkBox, InkHolder, InkRow, Sheet } from './ink.tsx';
import { Evidence, Row, Tally } from './Rows.tsx';
import { Scene } from './Scene.tsx';
import { inOrder, sliceOf } from './spots.ts';

type Screen = SkillScreen<PaintPuzzle, number, ChanceWords, string>;

/** The slices that a count stands for: those that were pressed, and then the first of the rest. */
const slicesOf = (count: number, pressed: readonly number[], slices: number): number[] =>
  [...new Set([...pressed, ...times(slices, (slice) => slice)])].slice(0, count);

/** The right slices, with the same number in every group. */
const groupedOf = ({ slices, chance: [wins, outOf] }: PaintPuzzle): number[] =>
  times(slices, (slice) => slice).filter((slice) => slice % outOf < wins);

function Board(props: BoardProps<PaintPuzzle, number, ChanceWords, string>): JSX.Element {
  const { puzzle, words, draft, setDraft, shown, moving, locked, hint } = props;
  const { paint: say, sack } = words.say;
  const { slices, chance } = puzzle;
  const drawing = useDrawing(shown, moving);
  const spins = useMemo(() => shown?.draws && spinsOf(puzzle, shown.answer, shown.draws), [shown]);
  const [pressed, setPressed] = useState<number[]>([]);
  /** Whether the press that is sliding over the wheel paints or wipes. */
  const isPainting = useRef(true);
  const painted = shown?.correct ? groupedOf(puzzle) : slicesOf(countIn(draft) ?? 0, pressed, slices);
  const wanted = chance[0] / chance[1];

  function brush(slice: number, isFirst: boolean): void {
    if (isFirst) isPainting.current = !painted.includes(slice);
    if (painted.includes(slice) === isPainting.current) return;
    const next = isPainting.current ? [...painted, slice] : painted.filter((each) => each !== slice);
    setPressed(next);
    setDraft(String(next.length));
  }

  return (
    <div class="odds">
      <Scene
        look="wheel"
        things={times<Thing>(slices, (slice) => (painted.includes(slice) ? 'present' : 'sock'))}
        groupsOf={shown || hint ? chance[1] : undefined}
        shown={shown}
        draws={spins}
        drawing={drawing}
        onTouch={locked ? undefined : brush}
        extra={
          hint?.step === 'answer' &&
          !shown && (
            <path
              d={groupedOf(puzzle)
                .map((slice) => sliceOf(slice, slices))
                .join('')}
              fill="#ffc83d77"
              stroke={INK}
              stroke-width="2"
              stroke-dasharray="3 6"
              pointer-events="none"
            />
          )
        }
        pointsAt={props.demonstrates && 0}
      />
      <div class="odds-ledger">
        <Evidence>
          <Row caption={say.wanted(sack.chance(...chance))} sack={sackOf(...chance)} line={shown && wanted} />
          {shown && spins && (
            <>
              <Row
                key={shown.answer}
                caption={(shown.isSolution ? say.painted : say.yours)(sack.chance(painted.length, slices))}
                sack={sackOf(painted.length, slices)}
                line={wanted}
              />
              <Tally say={sack} look="wheel" draws={spins} landed={drawing.landed} line={wanted} />
            </>
          )}
        </Evidence>
        <fieldset class="card" disabled={locked}>
          <Counter
            shown={shown}
            say={sack}
            label={say.field}
            text={shown?.isSolution ? String(shown.answer) : (draft ?? '')}
            most={slices}
            hinted={hint?.step === 'answer' ? hint.answer : undefined}
            onText={setDraft}
          />
        </fieldset>
      </div>
    </div>
  );
}

function Figure({ puzzle, words, answer, marked }: FigureProps<PaintPuzzle, number, ChanceWords>): JSX.Element {
  const { sack } = words.say;
  const own = sackOf(Math.min(answer ?? 0, puzzle.slices), puzzle.slices);
  return (
    <Sheet label={words.skills['paint-the-wheel'].describe(puzzle)} height={marked ? 390 : 300}>
      <InkHolder look="wheel" things={inOrder(own)} isBlank x={165} y={150} size={0.8} />
      <At x={475} y={70}>
        <text text-anchor="middle" font-size="48">
          {sack.chance(...puzzle.chance)}
        </text>
        <InkBox y={90} text={answer === undefined ? '' : sack.number(answer)} />
        <text y="180" text-anchor="middle">
          {words.say.count.outOf} {sack.number(puzzle.slices)}
        </text>
      </At>
      {marked && <InkRow sack={sackOf(...puzzle.chance)} y={306} />}
      {marked && <InkRow sack={own} y={346} />}
    </Sheet>
  );
}

const read: Screen['read'] = (draft, { slices }, { say }) => {
  if (!draft) return { problem: say.paint.needPaint };
  return (countIn(draft) ?? 0) > slices ? { problem: say.paint.tooMany(slices) } : readCount(draft, say.sack);
};

export const screen: Screen = { Board, Figure, read, show };
