import './answers.css';
import type { JSX } from 'preact';
import type { AnsweredPuzzle } from '../../../../classroom/skills.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { screenOf } from '../../../ui/puzzles/parts.ts';
import { mistakeWords, trailIn, useWords } from '../context.ts';
import { givenAt } from './story.ts';

function Answer({ answered }: { answered: AnsweredPuzzle }): JSX.Element | null {
  const { skills: words, games } = useWords();
  const entry = trailIn(games, answered.game);
  const tries = givenAt(answered);
  const [first] = tries;
  const own = first && entry?.skills[first.view.puzzle.skill];
  if (!entry || !first || !own) return null;
  const { puzzle } = first.view;
  const Figure = screenOf(puzzle.skill)?.Figure;
  const ending = tries.at(-1)?.ending;
  return (
    <li class="teach-answer" data-right={first.correct}>
      <div>{Figure && <Figure puzzle={puzzle} words={entry} answer={first.answer} marked />}</div>
      <p>{own.prompt(puzzle)}</p>
      <p class="note">{entry.set.gave(own.answer(puzzle, first.answer))}</p>
      <p class="teach-verdict">
        <Icon name={first.correct ? 'check' : 'cross'} />
        {first.mistake
          ? mistakeWords(games, answered.game, first.mistake).name
          : ending === 'alone'
            ? words.rightAlone
            : words.rightWithHint}
      </p>
      {!first.correct && ending && <p class="note">{ending === 'missed' ? words.thenMissed : words.thenRight}</p>}
    </li>
  );
}

/** A child's first answer to each of these puzzles, as it was given. */
export function Answers({ puzzles }: { puzzles: readonly AnsweredPuzzle[] }): JSX.Element {
  return (
    <ol class="teach-answers">
      {puzzles.map((answered, index) => (
        <Answer key={index} answered={answered} />
      ))}
    </ol>
  );
}
