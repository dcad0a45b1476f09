import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardProps, FigureProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import { LIKELIHOODS, type Likelihood, type LikelihoodPuzzle } from '../../puzzles/likelihood.ts';
import { claimOf } from '../../puzzles/luck.ts';
import type { ChanceWords } from '../../words/puzzles/trail.ts';
import { INK, RED } from '../art/colors.ts';
import { hand } from '../art/Hand.tsx';
import { Line } from '../art/shapes.tsx';
import { show, useDrawing } from './drawing.ts';
import { SackArt } from './Holder.tsx';
import { InkChoices, InkHolder, InkRow, Sheet } from './ink.tsx';
import { Pegs } from './Pegs.tsx';
import { Evidence, Meaning, Row, Tally } from './Rows.tsx';
import { Scene } from './Scene.tsx';
import { thingsOf } from './spots.ts';
import { GROUNDS } from './things.tsx';

const HALF = 1 / 2;

/** A dial that fills from none to all. */
function signOf(word: Likelihood): JSX.Element {
  return (
    <>
      <circle r="17" fill={GROUNDS.sock} stroke={INK} stroke-width="2.5" />
      <circle
        r="8"
        fill="none"
        stroke={RED[0]}
        stroke-width="16"
        stroke-linecap="butt"
        pathLength="4"
        stroke-dasharray={`${LIKELIHOODS.indexOf(word)} 4`}
        transform="rotate(-90)"
      />
    </>
  );
}

function Board(props: BoardProps<LikelihoodPuzzle, Likelihood, ChanceWords>): JSX.Element {
  const { puzzle, words, draft, setDraft, shown, moving, locked, hint } = props;
  const { likelihood: say, sack } = words.say;
  const drawing = useDrawing(shown, moving);
  const [carried, carry] = useState<{ left: number; top: number }>();

  function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    carry({ left: clientX - left, top: clientY - top });
  }

  function pickUp(event: PointerEvent): void {
    if (!locked && (event.target as Element).closest('.odds-scene .odds-sack, input:checked')) follow(event);
  }

  /** The sack goes on the peg that it is let go near. */
  function hang({ currentTarget, clientX, clientY }: PointerEvent): void {
    const line = (currentTarget as Element).querySelector('.odds-pegs')?.getBoundingClientRect();
    const isNear = carried && line && clientY > line.top - line.height / 3;
    const word = isNear && LIKELIHOODS[Math.floor((LIKELIHOODS.length * (clientX - line.left)) / line.width)];
    if (word && word !== draft) setDraft(word);
    carry(undefined);
  }

  return (
    <div
      class="odds odds-hanging"
      onPointerDown={pickUp}
      onPointerMove={carried && follow}
      onPointerUp={hang}
      onPointerLeave={() => carry(undefined)}
    >
      <Scene look="sack" things={thingsOf(puzzle)} isSorted={Boolean(shown ?? hint)} shown={shown} drawing={drawing} />
      <div class="odds-ledger">
        {shown?.draws && (
          <Evidence key={shown.answer}>
            <Row caption={sack.linedUp.sack} sack={puzzle} line={HALF} />
            <Tally say={sack} draws={shown.draws} landed={drawing.landed} line={HALF} />
            <Meaning claim={claimOf(shown.answer, HALF)} word={say.words[shown.answer]} />
          </Evidence>
        )}
        <Pegs<Likelihood>
          legend={say.prompt}
          words={LIKELIHOODS}
          names={say.words}
          signOf={signOf}
          sack={puzzle}
          picked={shown?.answer ?? draft}
          hinted={hint?.step === 'answer' ? hint.answer : undefined}
          locked={locked}
          onPick={setDraft}
        />
      </div>
      {(carried || props.demonstrates) && (
        <div class={carried ? 'odds-carried' : 'odds-carried odds-beckoning'} style={carried}>
          <SackArt sack={puzzle} />
          {!carried && hand}
        </div>
      )}
    </div>
  );
}

function Figure({
  puzzle,
  words,
  answer,
  marked,
}: FigureProps<LikelihoodPuzzle, Likelihood, ChanceWords>): JSX.Element {
  return (
    <Sheet label={words.skills.likelihood.describe(puzzle)} height={marked ? 360 : 300}>
      <InkHolder look="sack" things={thingsOf(puzzle)} x={150} y={150} size={0.72} />
      <InkChoices words={LIKELIHOODS} names={words.say.likelihood.words} picked={answer} />
      {marked && <InkRow sack={puzzle} y={310} />}
      {marked && <Line d="M320 298v54" color={INK} width={7} />}
    </Sheet>
  );
}

export const screen: SkillScreen<LikelihoodPuzzle, Likelihood, ChanceWords> = { Board, Figure, show };
