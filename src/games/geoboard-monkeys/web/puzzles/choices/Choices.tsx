import './choices.css';
import type { ComponentChildren, JSX } from 'preact';
import type { AnyPuzzle } from '../../../../../play/puzzles/skill.ts';
import { playSound } from '../../../../../web/platform/sound.ts';
import type { BoardProps, FigureProps, SkillScreen } from '../../../../../web/ui/puzzles/parts.ts';
import { isChoice, letterOf } from '../../../puzzles/choices.ts';
import type { ShapeTrailWords } from '../../../words/puzzles/trail.ts';
import { branch, sprig } from '../../art/Branch.tsx';
import { At, clump, GLOVE, INK, Layer, Line } from '../../art/draw.tsx';
import { Monkey } from '../../art/Monkey.tsx';
import { sounds } from '../../sounds.ts';
import { Verdict } from '../trees/marks.tsx';
import { Pops } from './acts.tsx';
import { DISC, MIDDLE } from './disc.ts';

export type ChoiceProps<Puzzle extends AnyPuzzle> = BoardProps<Puzzle, number[], ShapeTrailWords>;
export type ChoiceScreen<Puzzle extends AnyPuzzle> = SkillScreen<Puzzle, number[], ShapeTrailWords>;

export interface Choice {
  label: string;
  picture: ComponentChildren;
  /** Whether it is one of those asked for, once that has been shown. */
  verdict?: boolean;
  /** It stays bright while another is tested. */
  isCompared?: boolean;
  /** A picture that flies in from another choice. */
  visitor?: { from: number; picture: ComponentChildren };
}

/** What is pressed: the right answer once that is shown, and otherwise the draft. */
export const pickedIn = ({ draft, shown }: ChoiceProps<AnyPuzzle>): number[] =>
  shown?.correct ? shown.answer : draft && isChoice(draft) ? draft : [];

export const readChoice = (draft: number[] | undefined, problem: string): { answer: number[] } | { problem: string } =>
  draft && isChoice(draft) ? { answer: [...draft].sort() } : { problem };

const wreath = (
  <>
    <path d={`M0 8${clump(322, 322, 19, 3)}`} class="gm-choice-wreath-shade" />
    <path d={`M0 0${clump(314, 314, 17)}`} class="gm-choice-wreath" />
    <circle r="300" fill="#e9d59a" />
    <circle cy="4" r="294" class="gm-choice-ground" />
  </>
);

const glove = (
  <Layer box="-30 -20 80 80" class="gm-choice-glove">
    <circle r="16" fill="none" stroke={INK} stroke-width="3" />
    <path d={GLOVE} fill="#fff" />
    <Line d={GLOVE} color={INK} width={4} />
  </Layer>
);

const verdictOf = (isRight: boolean, wait: number): JSX.Element => (
  <Pops at={{ x: 2.55, y: 12.45 }} wait={wait}>
    <Verdict at={MIDDLE} isRight={isRight} size={2.1} />
  </Pops>
);

/** How many places across and down one choice is from another, in rows of three and in rows of two. */
function wayTo(from: number, to: number): Record<string, number> {
  return Object.fromEntries(
    [3, 2].flatMap((row) => [
      [`--across-${row}`, (from % row) - (to % row)],
      [`--down-${row}`, Math.floor(from / row) - Math.floor(to / row)],
    ]),
  );
}

interface Props {
  of: ChoiceProps<AnyPuzzle>;
  choices: Choice[];
  /** A press lets go of the one before. */
  takesOne?: boolean;
}

/** Six monkeys, each holding up a picture in a wreath. A press lights one. */
export function Choices({ of, choices, takesOne }: Props): JSX.Element {
  const { setDraft, shown, moving, locked, hint, demonstrates } = of;
  const picked = pickedIn(of);

  function press(index: number): void {
    if (locked) return;
    const others = takesOne ? [] : picked.filter((each) => each !== index);
    setDraft(picked.includes(index) ? others : [...others, index]);
    playSound(sounds.land);
  }

  return (
    <div class="gm-choices">
      {choices.map(({ label, picture, verdict, isCompared, visitor }, index) => {
        const isPicked = picked.includes(index);
        const isTested = verdict !== undefined && !shown?.correct;
        const isHinted = hint?.step === 'answer' ? hint.answer.includes(index) : undefined;
        const isQuiet = isHinted === undefined ? shown && !hint && verdict === undefined && !isCompared : !isHinted;
        return (
          <button
            key={index}
            type="button"
            aria-label={label}
            aria-pressed={isPicked}
            aria-disabled={locked}
            data-autofocus={index === 0 || undefined}
            data-role={isTested ? 'tested' : isQuiet ? 'quiet' : undefined}
            onClick={() => press(index)}
          >
            <span class="gm-choice-bough">
              {branch}
              {sprig}
            </span>
            <span class="gm-choice-disc">
              <Layer box={DISC}>
                {wreath}
                {isHinted && <circle r="322" class="gm-choice-hinted" />}
                <g key={shown}>
                  {picture}
                  {verdict !== undefined && verdictOf(verdict, isTested ? 1.6 : 0.1)}
                </g>
              </Layer>
              {visitor && (
                <span class="gm-choice-visitor" style={wayTo(visitor.from, index)}>
                  <Layer box={DISC}>{visitor.picture}</Layer>
                </span>
              )}
              {(isHinted || (isTested && !locked && !moving)) && !isPicked && glove}
              <b>{letterOf(index)}</b>
            </span>
            <span class="gm-choice-holder">
              <Monkey
                seat={index}
                pose={isPicked && verdict !== false ? 'cheer' : 'wave'}
                mood={verdict === false ? 'scared' : verdict ? 'joy' : isPicked ? 'eager' : 'calm'}
              />
            </span>
          </button>
        );
      })}
      {demonstrates && !hint && glove}
    </div>
  );
}

interface SheetProps {
  of: FigureProps<AnyPuzzle, number[], ShapeTrailWords>;
  choices: Pick<Choice, 'label' | 'picture'>[];
  right: readonly number[];
}

/** The six in ink, lettered, with a ring round each one chosen. */
export function ChoiceSheet({
  of: { words, answer, marked, judged = marked },
  choices,
  right,
}: SheetProps): JSX.Element {
  const chosen = answer && words.set.gave(words.say.spot.letters(answer.map(letterOf).sort()));
  const label = [...choices.map((choice) => choice.label), chosen].filter(Boolean).join(' ');
  return (
    <svg viewBox="0 0 2100 1400" role="img" aria-label={label} stroke-linecap="round" stroke-linejoin="round">
      <rect width="2100" height="1400" fill="#fff" />
      {choices.map(({ picture }, index) => (
        <At key={index} x={(index % 3) * 700 + 355} y={Math.floor(index / 3) * 700 + 355}>
          {answer?.includes(index) && <circle r="315" fill="#5b3bd01c" stroke="#5b3bd0" stroke-width="18" />}
          <text x="-340" y="-250" font-size="120" font-weight="650" fill={INK}>
            {letterOf(index)}
          </text>
          {picture}
          {judged && (right.includes(index) || answer?.includes(index)) && verdictOf(right.includes(index), 0)}
        </At>
      ))}
    </svg>
  );
}
