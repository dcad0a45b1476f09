import type { JSX } from 'preact';
import type { ClassView, Place, PupilCell } from '../../../../classroom/answers.ts';
import { classTaskIn, type Task } from '../../../../classroom/requests.ts';
import { skillIn } from '../../../../play/puzzles/set.ts';
import { AnimalFace } from '../../../ui/AnimalFace.tsx';
import { mistakeWords, trailIn, useWords } from '../context.ts';
import { namesHidden } from '../names.tsx';

const MINUTE = 60_000;
/** Shorter silences are thinking. */
const QUIET_MINUTES = 3;

interface Props {
  pupil: PupilCell;
  view: ClassView;
  onOpen(): void;
}

/** It names the game or the skill only where that is not the class's. */
function PlaceWords({ place, task }: { place: Place; task: Task | null }): JSX.Element {
  const { lesson: words, games } = useWords();
  const { game, set, levels, status } = place;
  const entry = trailIn(games, game);
  if (entry && set) {
    const { skill, done, of } = set;
    const taskSkills = task?.options.skills as string[] | undefined;
    const isHunt = skillIn(entry.trail.game.trail, skill)?.hunt;
    return (
      <>
        {!taskSkills?.includes(skill) && <span class="teach-tile-game">{entry.skills[skill]?.name} </span>}
        {isHunt ? words.found(done, of) : status === 'won' ? words.alone(levels, of) : entry.set.place(done + 1, of)}
      </>
    );
  }
  return (
    <>
      {game !== task?.game && <span class="teach-tile-game">{games[game].name} </span>}
      {entry ? words.begun : games[game].levels(levels)}
    </>
  );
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
          <span class="teach-flag">{words.states[state === 'won' && place?.set ? 'done' : state]}</span>
        )}
      </span>{' '}
      {place ? (
        <span>
          <PlaceWords place={place} task={classTaskIn(view.assignment)} />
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
