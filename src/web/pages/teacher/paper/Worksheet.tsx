import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { SetOptions } from '../../../../play/puzzles/options.ts';
import { puzzlesOf, type SetGame, skillIn } from '../../../../play/puzzles/set.ts';
import type { AnyAnswer, AnyPuzzle } from '../../../../play/puzzles/skill.ts';
import type { SkillWords, TrailWords } from '../../../../text/trail-words.ts';
import { usePage } from '../../../ui/page.ts';
import { type SkillScreen, screenOf } from '../../../ui/puzzles/parts.ts';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { Check } from '../parts/fields.tsx';
import { freshSeed, loadAddressed, noteInAddress } from '../projector/address.ts';
import { BadAddress } from '../projector/BadAddress.tsx';
import { PrintBar } from './PrintBar.tsx';

interface Props {
  game: SetGame;
  words: TrailWords;
  seed: string;
  options: SetOptions;
}

/** A puzzle with a right answer. A hunt is given with all but its last answer found. */
function solved({ trail }: SetGame, asked: AnyPuzzle, options: SetOptions): { puzzle: AnyPuzzle; answer: AnyAnswer } {
  const skill = skillIn(trail, asked.skill);
  let puzzle = asked;
  for (let left = skill.hunt?.total(options.difficulty) ?? 1; skill.hunt && left > 1; left--)
    puzzle = skill.hunt.add(puzzle, skill.solve(puzzle));
  return { puzzle, answer: skill.solve(puzzle) };
}

function Pages({ game, words, options, ...props }: Props): JSX.Element {
  const own = useWords().paper;
  const [seed, setSeed] = useState(props.seed);
  const [withAnswers, setWithAnswers] = useState(true);
  const puzzles = useMemo(() => puzzlesOf(game, seed, options), [seed]);
  const names = options.skills.map((skill) => words.skills[skill]?.name);
  const title = `${names.length > 3 ? words.name : names.join(', ')} · ${words.difficulties[options.difficulty].name}`;

  usePage({ title: own.worksheet });

  function shuffle(): void {
    const fresh = freshSeed();
    setSeed(fresh);
    noteInAddress('seed', fresh);
  }

  const page = (isKey: boolean): JSX.Element => (
    // A figure may act its marks out, and a printer would catch it halfway.
    <section class="paper-page" data-still data-answers={isKey || undefined}>
      <header>
        <h2>{isKey ? `${own.answers}: ${title}` : title}</h2>
        <small>{own.code(seed.slice(0, 16))}</small>
        {!isKey && <p class="paper-line">{own.name}</p>}
        {!isKey && <p class="paper-line">{own.date}</p>}
      </header>
      <ol data-count={puzzles.length}>
        {puzzles.map((asked, index) => {
          const { Figure } = screenOf(asked.skill) as SkillScreen;
          const said = words.skills[asked.skill] as SkillWords;
          const { puzzle, answer } = solved(game, asked, options);
          return (
            <li key={`${seed} ${index}`}>
              <h3>
                <b>{index + 1}</b> {said.onPaper?.(asked) ?? said.prompt(asked)}
              </h3>
              <div class="paper-figure" role="img" aria-label={said.describe(asked)}>
                {isKey ? (
                  <Figure puzzle={puzzle} words={words} answer={answer} marked />
                ) : (
                  <Figure puzzle={asked} words={words} />
                )}
              </div>
              {isKey && !skillIn(game.trail, asked.skill).hunt && <p>{said.answer(puzzle, answer)}</p>}
            </li>
          );
        })}
      </ol>
      {isKey && puzzles.some(({ skill }) => skillIn(game.trail, skill).judge) && <small>{own.manyAnswers}</small>}
    </section>
  );

  return (
    <div class="sheet teach paper">
      <PrintBar>
        <Button onPress={shuffle}>{own.others}</Button>
        <Check checked={withAnswers} onChange={setWithAnswers}>
          {own.withAnswers}
        </Check>
        <a href="#/teach/paper/dots">{own.dots}</a>
      </PrintBar>
      {page(false)}
      {withAnswers && page(true)}
    </div>
  );
}

/** The set in the address, to print. */
export function Worksheet({ game }: { game: string | undefined }): JSX.Element | null {
  const { setsOnly } = useWords().paper;
  const asked = useLoaded(() => loadAddressed(game), []);
  if (!asked) return null;
  if ('problem' in asked) return <BadAddress detail={asked.problem} />;
  const { screens, words, seed, options } = asked;
  if (!screens.trail) return <BadAddress problem={setsOnly} />;
  return (
    <Pages
      game={screens.trail.game}
      words={words as TrailWords}
      seed={seed}
      options={options as unknown as SetOptions}
    />
  );
}
