import './next-draw.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { BoardProps, FigureProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import { claimOf } from '../../puzzles/luck.ts';
import { type NextDrawPuzzle, SHIFTS, type Shift, sackNow } from '../../puzzles/next-draw.ts';
import { shareOf, totalOf } from '../../puzzles/sack.ts';
import type { ChanceWords } from '../../words/puzzles/trail.ts';
import { INK, RED } from '../art/colors.ts';
import { At, Line, times } from '../art/shapes.tsx';
import { ThiefFace } from '../art/ThiefHead.tsx';
import { show, useDrawing } from './drawing.ts';
import { SackArt } from './Holder.tsx';
import { InkChoices, InkHolder, InkRow, Sheet } from './ink.tsx';
import { Pegs } from './Pegs.tsx';
import { Evidence, Meaning, Row, Tally } from './Rows.tsx';
import { Lifted, Scene } from './Scene.tsx';
import { indexesOf, type Spot, spotsOf, thingsOf } from './spots.ts';
import { GROUNDS, icons, inkPictures } from './things.tsx';

const SIGNS: Record<Shift, string> = {
  impossible: '',
  less: 'M0-9V9m-7-7 7 7 7-7',
  same: 'M-8-4H8M-8 4H8',
  more: 'M0 9V-9m-7 7 7-7 7 7',
  certain: '',
};
const SECONDS_A_DRAW = 0.8;

function signOf(word: Shift): JSX.Element {
  const fill = word === 'impossible' ? GROUNDS.sock : word === 'certain' ? RED[0] : '#fff';
  return (
    <>
      <circle r="17" fill={fill} stroke={INK} stroke-width="2.5" />
      <Line d={SIGNS[word]} color={INK} />
    </>
  );
}

/** The run that he drew, and where it went. */
function Run({ puzzle, words }: { puzzle: NextDrawPuzzle; words: ChanceWords }): JSX.Element {
  const { drawn, putBack } = puzzle;
  return (
    <div class="card odds-run" aria-hidden="true">
      {times(drawn.length, (draw) => (
        <span key={draw} style={{ animationDelay: `${(draw + 0.5) * SECONDS_A_DRAW}s` }}>
          {icons[drawn[0] ?? 'sock']}
        </span>
      ))}
      <b>
        <Icon name={putBack ? 'undo' : 'right'} />
        {putBack ? words.say.nextDraw.wentBack : words.say.nextDraw.kept}
      </b>
      <i>{putBack ? <SackArt sack={puzzle} /> : <ThiefFace mood="sly" />}</i>
    </div>
  );
}

function Board(props: BoardProps<NextDrawPuzzle, Shift, ChanceWords>): JSX.Element {
  const { puzzle, words, draft, setDraft, shown, moving, locked, hint } = props;
  const { nextDraw: say, sack } = words.say;
  const { drawn, putBack } = puzzle;
  const drawing = useDrawing(shown, moving);
  const [things, kind, atFirst] = [thingsOf(puzzle), drawn[0] ?? 'sock', shareOf(puzzle)];
  const taken = indexesOf(things, kind).slice(-drawn.length);
  const end = kind === 'present' ? puzzle.presents : totalOf(puzzle);
  const replay = taken.map((index, draw) => (
    <Lifted
      key={index}
      class={putBack ? 'odds-returned' : 'odds-kept'}
      thing={kind}
      from={spotsOf('sack', things)[index] as Spot}
      delay={draw * SECONDS_A_DRAW}
    />
  ));

  return (
    <div class={moving ? 'odds odds-tipping' : 'odds'}>
      <Scene
        look="sack"
        things={things}
        faint={putBack ? [] : taken}
        isSorted={Boolean(shown ?? hint)}
        shown={shown}
        drawing={drawing}
        extra={draft === undefined && !hint && replay}
      />
      <div class="odds-ledger">
        {shown?.draws ? (
          <Evidence key={shown.answer}>
            <Row
              caption={say.atFirst}
              sack={puzzle}
              line={atFirst}
              crossed={(index) => !putBack && index < end && index >= end - drawn.length}
            />
            <Row caption={say.now} sack={sackNow(puzzle)} line={atFirst} />
            <Tally say={sack} draws={shown.draws} landed={drawing.landed} line={atFirst} />
            <Meaning claim={claimOf(shown.answer, atFirst)} word={say.words[shown.answer]} />
          </Evidence>
        ) : (
          <Run puzzle={puzzle} words={words} />
        )}
        <Pegs<Shift>
          legend={words.skills['next-draw'].prompt(puzzle)}
          words={SHIFTS}
          names={say.words}
          signOf={signOf}
          sack={sackNow(puzzle)}
          picked={shown?.answer ?? draft}
          hinted={hint?.step === 'answer' ? hint.answer : undefined}
          locked={locked}
          beckons={props.demonstrates}
          onPick={setDraft}
        />
      </div>
    </div>
  );
}

function Figure({ puzzle, words, answer, marked }: FigureProps<NextDrawPuzzle, Shift, ChanceWords>): JSX.Element {
  const { nextDraw: say } = words.say;
  const { drawn, putBack } = puzzle;
  return (
    <Sheet label={words.skills['next-draw'].describe(puzzle)} height={marked ? 410 : 320}>
      <text x="150" y="30" font-size="30" text-anchor="middle">
        {say.atFirst}
      </text>
      <InkHolder look="sack" things={thingsOf(puzzle)} x={150} y={134} size={0.68} />
      {times(drawn.length, (draw) => (
        <At key={draw} x={150 + (draw - (drawn.length - 1) / 2) * 44} y={258}>
          {inkPictures[drawn[0] ?? 'sock']}
        </At>
      ))}
      <text x="150" y="308" font-size="30" text-anchor="middle">
        {putBack ? say.wentBack : say.kept}
      </text>
      <InkChoices words={SHIFTS} names={say.words} picked={answer} />
      {marked && <InkRow sack={puzzle} y={326} />}
      {marked && <InkRow sack={sackNow(puzzle)} y={366} />}
    </Sheet>
  );
}

export const screen: SkillScreen<NextDrawPuzzle, Shift, ChanceWords> = { Board, Figure, show };
