import './better-sack.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BoardProps, FigureProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import type { BetterSackPuzzle } from '../../puzzles/better-sack.ts';
import { drawsFromEach } from '../../puzzles/luck.ts';
import { shareOf } from '../../puzzles/sack.ts';
import { letterOf } from '../../words/puzzles/better-sack.ts';
import { thingsIn } from '../../words/puzzles/sack.ts';
import type { ChanceWords } from '../../words/puzzles/trail.ts';
import { hand } from '../art/Hand.tsx';
import { At } from '../art/shapes.tsx';
import { show, useDrawing } from './drawing.ts';
import { SackArt } from './Holder.tsx';
import { InkHolder, InkRow, InkTick, Sheet } from './ink.tsx';
import { landedOf, Pile, Row } from './Rows.tsx';
import { Scene } from './Scene.tsx';
import { thingsOf } from './spots.ts';
import { icons } from './things.tsx';

function Board(props: BoardProps<BetterSackPuzzle, number, ChanceWords>): JSX.Element {
  const { puzzle, words, draft, setDraft, shown, moving, locked, hint } = props;
  const { betterSack: say, sack: saySack } = words.say;
  const drawing = useDrawing(shown, moving);
  const runs = useMemo(() => shown?.draws && drawsFromEach(puzzle, shown.draws), [shown]);
  const picked = shown?.answer ?? draft;
  const own = puzzle.sacks[picked ?? -1];
  const line = own && shareOf(own);

  return (
    <div class="odds odds-comparing">
      <Scene
        key={picked}
        look="sack"
        things={own ? thingsOf(own) : []}
        isSorted={Boolean(shown ?? hint)}
        shown={shown}
        draws={runs?.[picked ?? -1]}
        drawing={drawing}
      />
      <fieldset class={runs ? 'odds-sacks odds-lined-up' : 'odds-sacks'} disabled={locked}>
        <legend class="sr-only">{say.prompt}</legend>
        {puzzle.sacks.map((sack, index) => {
          const run = runs?.[index];
          const landed = run && landedOf(run, drawing.landed);
          return (
            <label
              key={letterOf(index)}
              class="choice"
              data-hinted={(hint?.step === 'answer' && hint.answer === index) || undefined}
            >
              <input
                type="radio"
                name="sack"
                value={index}
                aria-label={say.holds(say.sack(letterOf(index)), thingsIn(saySack, sack))}
                checked={index === picked}
                data-autofocus={index === (picked ?? 0) || undefined}
                onChange={() => setDraft(index)}
              />
              <b aria-hidden="true">{letterOf(index)}</b>
              {run && landed ? (
                <span key={picked} class="odds-shares" aria-hidden="true">
                  <Row sack={sack} line={line} />
                  <span>{icons.present}</span>
                  <Pile sack={landed} room={run.length} rows={4} />
                  <b>{saySack.number(landed.presents)}</b>
                </span>
              ) : (
                <SackArt sack={sack} isSorted={Boolean(hint)} />
              )}
            </label>
          );
        })}
        {runs && (
          <b class="odds-each" aria-hidden="true">
            {say.fromEach(saySack.tries.sack(drawing.landed))}
          </b>
        )}
        {props.demonstrates && hand}
      </fieldset>
    </div>
  );
}

function Figure({ puzzle, words, answer, marked }: FigureProps<BetterSackPuzzle, number, ChanceWords>): JSX.Element {
  const height = marked ? 240 : 200;
  return (
    <Sheet label={words.skills['better-sack'].describe(puzzle)} height={2 * height + 10}>
      {puzzle.sacks.map((sack, index) => (
        <At key={letterOf(index)} x={(index % 2) * 320} y={Math.floor(index / 2) * height}>
          <InkHolder look="sack" things={thingsOf(sack)} x={170} y={105} size={0.68} />
          <text x="8" y="40">
            {letterOf(index)}
          </text>
          <InkTick x={60} y={26} isPicked={index === answer} />
          {marked && <InkRow sack={sack} x={36} y={204} width={268} />}
        </At>
      ))}
    </Sheet>
  );
}

export const screen: SkillScreen<BetterSackPuzzle, number, ChanceWords> = { Board, Figure, show };
