import type { JSX } from 'preact';
import type { BoardProps, FigureProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import type { PredictPuzzle } from '../../puzzles/predict.ts';
import { sackOf, shareOf } from '../../puzzles/sack.ts';
import type { ChanceWords } from '../../words/puzzles/trail.ts';
import { INK } from '../art/colors.ts';
import { hand } from '../art/Hand.tsx';
import { At, Line } from '../art/shapes.tsx';
import { Counter, countIn, readCount } from './Counter.tsx';
import { show, useDrawing } from './drawing.ts';
import { InkBox, InkHolder, InkRow, Sheet } from './ink.tsx';
import { Evidence, Pile, Row, Tally } from './Rows.tsx';
import { Scene } from './Scene.tsx';
import { thingsOf } from './spots.ts';
import { inkPictures } from './things.tsx';

type Screen = SkillScreen<PredictPuzzle, number, ChanceWords, string>;

/** The slider's steps stay wide enough for a finger to find. */
const stepOf = (draws: number): number => (draws <= 60 ? 1 : draws < 400 ? 5 : 10);

function Board(props: BoardProps<PredictPuzzle, number, ChanceWords, string>): JSX.Element {
  const { puzzle, words, draft, setDraft, shown, moving, locked, hint } = props;
  const { predict: say, sack } = words.say;
  const { look, draws } = puzzle;
  const drawing = useDrawing(shown, moving);
  const text = shown?.isSolution ? String(shown.answer) : (draft ?? '');
  const guess = Math.min(countIn(text) ?? 0, draws);
  const hinted = hint?.step === 'answer' ? hint.answer : undefined;
  const line = text ? guess / draws : undefined;

  return (
    <div class="odds">
      <Scene look={look} things={thingsOf(puzzle)} isSorted={Boolean(shown ?? hint)} shown={shown} drawing={drawing} />
      <div class="odds-ledger">
        {(shown ?? hint) && (
          <Evidence key={shown?.answer}>
            <Row caption={sack.linedUp[look]} sack={puzzle} line={shown ? line : hinted && shareOf(puzzle)} />
            {shown?.draws && <Tally say={sack} look={look} draws={shown.draws} landed={drawing.landed} line={line} />}
          </Evidence>
        )}
        <fieldset class="card odds-guess" disabled={locked}>
          <div class="odds-slide">
            <Pile sack={text ? sackOf(guess, draws) : sackOf(0, 0)} room={draws} line={line} />
            <input
              type="range"
              aria-label={say.slider}
              min={0}
              max={draws}
              step={stepOf(draws)}
              value={guess}
              data-repeatable
              onInput={({ currentTarget }) => setDraft(currentTarget.value)}
            />
            {props.demonstrates && hand}
          </div>
          <Counter
            shown={shown}
            say={sack}
            label={say.field(draws)}
            text={text}
            most={draws}
            hinted={hinted}
            onText={setDraft}
          />
        </fieldset>
      </div>
    </div>
  );
}

function Figure({ puzzle, words, answer, marked }: FigureProps<PredictPuzzle, number, ChanceWords>): JSX.Element {
  const { sack, count } = words.say;
  return (
    <Sheet label={words.skills.predict.describe(puzzle)} height={marked ? 360 : 300}>
      <InkHolder
        look={puzzle.look}
        things={thingsOf(puzzle)}
        x={205}
        y={150}
        size={puzzle.look === 'wheel' ? 0.8 : 0.96}
      />
      <At x={525}>
        <At y={48} size={1.5}>
          {inkPictures.present}
        </At>
        <InkBox y={132} text={answer === undefined ? '' : sack.number(answer)} />
        <text y="218" text-anchor="middle">
          {count.outOf}
        </text>
        <text y="270" text-anchor="middle" font-size="52">
          {sack.number(puzzle.draws)}
        </text>
      </At>
      {marked && <InkRow sack={puzzle} y={310} />}
      {marked && answer !== undefined && (
        <Line d={`M${20 + 600 * Math.min(1, answer / puzzle.draws)} 298v54`} color={INK} width={7} />
      )}
    </Sheet>
  );
}

const read: Screen['read'] = (draft, { draws }, { say }) =>
  (countIn(draft) ?? 0) > draws ? { problem: say.predict.tooMany(draws) } : readCount(draft, say.sack);

export const screen: Screen = { Board, Figure, read, show };
