import type { JSX } from 'preact';
import type { ClassView, PupilCell } from '../../../../classroom/answers.ts';
import { AnimalFace } from '../../../ui/AnimalFace.tsx';
import { mistakeWords, useWords } from '../context.ts';
import { namesHidden } from '../names.tsx';

const MINUTE = 60_000;
/** Shorter silences are thinking. */
const QUIET_MINUTES = 3;

interface Props {
  pupil: PupilCell;
  view: ClassView;
  onOpen(): void;
}

export function Tile({ pupil, view, onOpen }: Props): JSX.Element {
  const { lesson: words, games } = useWords();
  const { place, latestMistake, stuck } = pupil;
  const quiet = place?.status === 'playing' ? Math.floor((view.server.now - place.at) / MINUTE) : 0;
  const state = stuck ? 'stuck' : (place?.status ?? (pupil.joined ? 'ready' : 'away'));
  // One that they have got past, in a game that they have left, says nothing of where they are.
  const isNews = pupil.mistakesInARow > 0 || latestMistake?.game === place?.game;
  const mistake = isNews && latestMistake && mistakeWords(games, latestMistake.game, latestMistake.mistake).name;
  return (
    <button type="button" class="teach-tile" data-state={state} onClick={onOpen}>
      <span class="teach-tile-top">
        {!namesHidden.value && <AnimalFace animal={pupil.animal} />}
        <bdi>{pupil.name}</bdi>{' '}
        {(state === 'stuck' || state === 'won' || state === 'lost') && (
          <span class="teach-flag">{words.states[state]}</span>
        )}
      </span>{' '}
      {place ? (
        <span>
          {place.game !== view.assignment?.game && <span class="teach-tile-game">{games[place.game].name} </span>}
          {games[place.game].levels(place.levels)}
          {quiet >= QUIET_MINUTES && ` · ${words.quiet(quiet)}`}
        </span>
      ) : (
        <span>{words.states[pupil.joined ? 'ready' : 'away']}</span>
      )}{' '}
      {mistake && (
        <span class="teach-tile-mistake" data-past={pupil.mistakesInARow === 0}>
          {pupil.mistakesInARow === 0 ? words.earlier(mistake) : mistake}
        </span>
      )}
    </button>
  );
}
