import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Shown } from '../../../../text/trail-words.ts';
import type { BoardProps, FigureProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import type { CountPuzzle } from '../../puzzles/count-the-chance.ts';
import { type Chance, sackOf, type Thing } from '../../puzzles/sack.ts';
import type { ChanceWords } from '../../words/puzzles/trail.ts';
import { hand } from '../art/Hand.tsx';
import { Counter, countIn, readCount } from './Counter.tsx';
import { show, useDrawing } from './drawing.ts';
import { InkBox, InkHolder, InkRow, Sheet } from './ink.tsx';
import { Evidence, Row, Tally } from './Rows.tsx';
import { Scene } from './Scene.tsx';
import { indexesOf, thingsOf } from './spots.ts';

type Screen = SkillScreen<CountPuzzle, Chance, ChanceWords, string>;

const MOST = 99;

/** A draft is the text of both fields, with a slash between. */
function fieldsOf(draft: string | undefined): [string, string] {
  const [wins = '', outOf = ''] = String(draft ?? '').split('/');
  return [wins, outOf];
}

/** The sack that an answer speaks of. Wins that its "out of" has no room for are crossed out. */
function Said({ chance: [wins, outOf], caption }: { chance: Chance; caption: string }): JSX.Element {
  return (
    <Row
      caption={caption}
      sack={sackOf(wins, Math.max(wins, outOf))}
      crossed={(index) => index >= outOf}
      line={wins / outOf}
    />
  );
}

/** Numbers the things that an answer counted, so that those it left out are seen to have no number. */
function countedIn(things: readonly Thing[], { correct, mistake }: Shown<Chance>): number[] {
  if (correct) return [...indexesOf(things, 'present'), ...indexesOf(things, 'sock')];
  return mistake === 'part-to-part' || mistake === 'wrong-part' ? indexesOf(things, 'sock') : [];
}

function Board(props: BoardProps<CountPuzzle, Chance, ChanceWords, string>): JSX.Element {
  const { puzzle, words, draft, setDraft, shown, moving, locked, hint } = props;
  const { count: say, sack } = words.say;
  const drawing = useDrawing(shown, moving);
  const things = thingsOf(puzzle);
  const second = useRef<HTMLInputElement>(null);
  const [counting, count] = useState<0 | 1>(0);
  const [pressed, setPressed] = useState<[number[], number[]]>([[], []]);
  const fields = fieldsOf(shown?.isSolution ? shown.answer.join('/') : draft);
  // A number that was typed since then leaves the presses behind.
  const counted = pressed[counting].length === countIn(fields[counting]) ? pressed[counting] : [];

  function write(field: 0 | 1, text: string): void {
    const [own = '', after] = text.split(/[/／]/);
    // Typing 3/8 in the first field fills both.
    if (field === 0 && after !== undefined) second.current?.focus();
    setDraft(field === 0 ? `${own}/${after ?? fields[1]}` : `${fields[0]}/${text.replaceAll('/', '∕')}`);
  }

  function press(index: number, isFirst: boolean): void {
    if (!isFirst) return;
    const next = counted.includes(index) ? counted.filter((each) => each !== index) : [...counted, index];
    setPressed(counting === 0 ? [next, pressed[1]] : [pressed[0], next]);
    write(counting, String(next.length));
  }

  const counter = (field: 0 | 1) => ({
    say: sack,
    text: fields[field],
    most: MOST,
    shown,
    hinted: hint?.step === 'answer' ? hint.answer[field] : undefined,
    onText: (text: string) => write(field, text),
    onUse: () => count(field),
  });

  return (
    <div class="odds">
      <Scene
        look={puzzle.look}
        things={things}
        isSorted={Boolean(shown ?? hint)}
        counted={shown ? countedIn(things, shown) : counted}
        shown={shown}
        drawing={drawing}
        onTouch={locked ? undefined : press}
        pointsAt={props.demonstrates && things.indexOf('present')}
      />
      <div class="odds-ledger">
        {shown?.draws && (
          <Evidence key={shown.answer.join()}>
            <Said chance={shown.answer} caption={sack.chance(...shown.answer)} />
            {(!shown.correct || shown.answer[0] !== puzzle.presents) && (
              <Row caption={sack.linedUp[puzzle.look]} sack={puzzle} line={shown.answer[0] / shown.answer[1]} />
            )}
            <Tally
              say={sack}
              look={puzzle.look}
              draws={shown.draws}
              landed={drawing.landed}
              line={shown.answer[0] / shown.answer[1]}
            />
          </Evidence>
        )}
        <fieldset
          class="card odds-chance"
          aria-label={say.prompt[puzzle.look]}
          disabled={locked}
          data-counting={counting}
        >
          <Counter {...counter(0)} label={say.wins} />
          <Counter {...counter(1)} label={say.outOf} isFirst={false} field={second}>
            {counting === 0 && counted.length > 0 && !fields[1] && hand}
          </Counter>
        </fieldset>
      </div>
    </div>
  );
}

function Figure({ puzzle, words, answer, marked }: FigureProps<CountPuzzle, Chance, ChanceWords>): JSX.Element {
  const { count: say, sack } = words.say;
  return (
    <Sheet label={words.skills['count-the-chance'].describe(puzzle)} height={marked ? 350 : 300}>
      <InkHolder
        look={puzzle.look}
        things={thingsOf(puzzle)}
        x={215}
        y={150}
        size={puzzle.look === 'wheel' ? 0.8 : 1}
      />
      <InkBox x={535} y={65} text={answer && sack.number(answer[0])} />
      <text x="535" y="162" text-anchor="middle">
        {say.outOf}
      </text>
      <InkBox x={535} y={235} text={answer && sack.number(answer[1])} />
      {marked && <InkRow sack={puzzle} y={306} />}
    </Sheet>
  );
}

const read: Screen['read'] = (draft, _, { say }) => {
  const fields = fieldsOf(draft);
  if (fields.some((text) => !text.trim())) return { problem: say.count.needBoth };
  const [wins, outOf] = [readCount(fields[0], say.sack), readCount(fields[1], say.sack)];
  if ('problem' in wins) return wins;
  if ('problem' in outOf) return outOf;
  return outOf.answer === 0 ? { problem: say.count.outOfNone } : { answer: [wins.answer, outOf.answer] };
};

export const screen: Screen = { Board, Figure, read, show };
