import type { LoadedGame } from '../../ui/screens.ts';
import './difficulty.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { difficulties } from '../../../engine/game.ts';
import { shellWords } from '../../platform/language.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Segments } from '../../ui/Segments.tsx';
import type { ChosenOptions, GameLink } from './link.ts';
import { StepActions } from './StepActions.tsx';

interface Props extends LoadedGame {
  link: GameLink;
  /** The teacher has chosen: the link's options are shown, and cannot be changed. */
  locked: boolean;
  onStart(options: ChosenOptions): void;
  onBack(): void;
}

export function DifficultyCard({ screens, words, link, locked, onStart, onBack }: Props): JSX.Element {
  const shell = shellWords();
  const [picked, setOptions] = useState<ChosenOptions>();
  const options: ChosenOptions = (!locked && picked) || v.parse(screens.game.options, link.options);

  function submit(event: Event): void {
    event.preventDefault();
    onStart(Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)));
  }

  return (
    <form class="card cover-card" aria-labelledby="difficulty-title" onSubmit={submit}>
      <h2 id="difficulty-title" data-read>
        {locked ? shell.difficulty.assigned : shell.difficulty.title}
      </h2>
      <div class="difficulties" role="radiogroup" aria-labelledby="difficulty-title" data-read>
        {difficulties.map((difficulty, rank) => (
          <label key={difficulty} class="choice difficulty" hidden={locked && options.difficulty !== difficulty}>
            <input
              type="radio"
              name="difficulty"
              checked={options.difficulty === difficulty}
              data-autofocus={options.difficulty === difficulty || undefined}
              onChange={() => setOptions({ ...options, difficulty })}
            />
            <span class="difficulty-stars">
              {difficulties.slice(0, rank + 1).map((star) => (
                <Icon key={star} name="star" />
              ))}
            </span>
            <span>
              <b>{words.difficulties[difficulty].name}</b> <small>{words.difficulties[difficulty].about}</small>
            </span>
            <Icon name="check" />
          </label>
        ))}
      </div>
      {!locked &&
        screens
          .menus?.(words)
          .map(({ option, label, choices }) => (
            <Segments
              key={option}
              label={label}
              showLabel
              choices={choices}
              value={options[option]}
              onChange={(value) => setOptions({ ...options, [option]: value })}
            />
          ))}
      {link.seed !== undefined && !locked && <p class="note">{shell.difficulty.chosenSeed}</p>}
      {link.broken && <p class="note">{shell.difficulty.badLink}</p>}
      <StepActions onBack={onBack}>{shell.start}</StepActions>
    </form>
  );
}
