import type { Wanted } from '../../../play/slots.ts';
import { currentPlayer } from '../../platform/storage/players.ts';
import { readSetting, writeSetting } from '../../platform/storage/settings.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import type { LoadedGame } from '../../ui/screens.ts';
import './difficulty.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { difficulties } from '../../../engine/game.ts';
import { shellWords } from '../../platform/language.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Segments } from '../../ui/Segments.tsx';

interface Props extends LoadedGame {
  asked: Wanted;
  brokenLink: boolean;
  /** A known player comes straight here, and must still reach what the story's card offers. */
  skippedStory: boolean;
  onStart(options: Wanted['options']): void;
  onNotMe(): void;
}

/** It starts on what the player chose last time, or on the easiest. */
export function DifficultyCard(props: Props): JSX.Element {
  const { screens, words, asked, brokenLink, skippedStory, onStart, onNotMe } = props;
  const shell = shellWords();
  const player = currentPlayer.value;
  const setting = `difficulty:${player?.id}:${screens.game.id}`;
  const [picked, setOptions] = useState<Wanted['options']>();
  const difficulty = difficulties.find((each) => each === readSetting(setting)) ?? 'easy';
  const options: Wanted['options'] = picked ?? v.parse(screens.game.options, { difficulty, ...asked.options });

  function submit(event: Event): void {
    event.preventDefault();
    writeSetting(setting, options.difficulty);
    onStart(Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)));
  }

  return (
    <form class="card cover-card" aria-labelledby="difficulty-title" onSubmit={submit}>
      <h1 id="difficulty-title" data-read>
        {words.name}
      </h1>
      {skippedStory && screens.StoryExtras && <screens.StoryExtras words={words} />}
      <div class="difficulties" role="radiogroup" aria-label={shell.difficulty.title} data-read>
        {difficulties.map((difficulty, rank) => (
          <label key={difficulty} class="choice difficulty">
            <input
              type="radio"
              name="difficulty"
              aria-describedby="difficulty-about"
              checked={options.difficulty === difficulty}
              data-autofocus={options.difficulty === difficulty || undefined}
              onChange={() => setOptions({ ...options, difficulty })}
            />
            <span class="difficulty-stars">
              {difficulties.slice(0, rank + 1).map((star) => (
                <Icon key={star} name="star" />
              ))}
            </span>
            <b>{words.difficulties[difficulty].name}</b>
          </label>
        ))}
      </div>
      <p id="difficulty-about" class="difficulty-about" data-read>
        {words.difficulties[options.difficulty ?? difficulty].about}
      </p>
      {screens
        .menus?.(words)
        .filter(({ forTeachers }) => !forTeachers)
        .map(({ option, label, choices }) => (
          <Segments
            key={option}
            label={label}
            choices={choices}
            value={options[option]}
            onChange={(value) => setOptions({ ...options, [option]: value })}
          />
        ))}
      {asked.seed !== undefined && <p class="note">{shell.difficulty.chosenSeed}</p>}
      {brokenLink && <p class="note">{shell.difficulty.badLink}</p>}
      <div class="actions">
        <button
          type="button"
          class="button not-me"
          aria-label={player && shell.bar.changePlayer(shell.player(player.initials, player.animal))}
          onClick={onNotMe}
        >
          {player && <AnimalFace animal={player.animal} />}
          <span>
            <bdi>{player?.initials}</bdi> <small>{shell.notYou}</small>
          </span>
        </button>
        <button type="submit" class="button primary">
          {shell.start}
          <Icon name="right" />
        </button>
      </div>
    </form>
  );
}
