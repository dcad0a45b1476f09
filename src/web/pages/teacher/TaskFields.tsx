import { gameIds, trailIds } from '../../../games/index.ts';
import './task-fields.css';
import type { JSX } from 'preact';
import type { Task } from '../../../classroom/requests.ts';
import { difficulties } from '../../../engine/game.ts';
import { freshId } from '../../../engine/id.ts';
import { loadGame } from '../../../games/screens.ts';
import { Segments } from '../../ui/Segments.tsx';
import type { OptionMenu } from '../../ui/screens.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { GamePoster } from '../home/GamePoster.tsx';
import { trailIn, useWords } from './context.ts';
import { Check } from './parts/fields.tsx';
import { Problem } from './parts/panels.tsx';
import { SetFields } from './task/SetFields.tsx';
import { firstTask, problemWith, setOptionsOf } from './task/tasks.ts';

interface Props {
  task: Task;
  onChange(task: Task): void;
}

const wholeGames = gameIds.filter((id) => !trailIds.includes(id));

/** A game, its difficulty, and whatever else that game lets a player choose. */
function GameFields({ task, onChange }: Props): JSX.Element {
  const { assign: words, games } = useWords();
  const { game, options } = task;
  const loaded = useLoaded(() => loadGame(game), [game]);
  const menus = loaded?.screens.game.id === game ? loaded.screens.menus?.(loaded.words) : undefined;
  const choose = (option: string, value: unknown): void =>
    onChange({ ...task, options: { ...options, [option]: value } });
  // A game words its menus for the child who plays it.
  const forAdults = (menu: OptionMenu): OptionMenu => {
    const { label = menu.label, names = {} } = words.menus[menu.option] ?? {};
    const choices = menu.choices.map(({ value, name }) => ({ value, name: names[String(value)] ?? name }));
    return { ...menu, label, choices };
  };
  return (
    <>
      <div class="teach-games">
        <Segments
          label={words.game}
          choices={wholeGames.map((id) => ({
            value: id,
            name: (
              <>
                <GamePoster game={id} />
                {games[id].name}
              </>
            ),
          }))}
          value={game}
          onChange={(id) => onChange({ ...task, game: id, options: { difficulty: options.difficulty } })}
        />
      </div>
      <div class="teach-stack teach-tight">
        <Segments
          label={words.difficulty}
          showLabel
          choices={difficulties.map((value) => ({ value, name: games[game].difficulties[value].name }))}
          value={options.difficulty}
          onChange={(value) => choose('difficulty', value)}
        />
        <p class="note">{games[game].difficulties[options.difficulty].about}</p>
      </div>
      {menus?.map(forAdults).map(({ option, label, choices }) => (
        <Segments
          key={option}
          label={label}
          showLabel
          choices={choices}
          value={options[option] ?? choices[0]?.value}
          onChange={(value) => choose(option, value)}
        />
      ))}
    </>
  );
}

/** A whole task: a set of puzzles or a game. It says why one cannot be met, which `problemWith` tells its caller. */
export function TaskFields({ task, onChange }: Props): JSX.Element {
  const all = useWords();
  const { assign: words, games } = all;
  const entry = trailIn(games, task.game);
  const kinds = [
    ...trailIds.map((id) => ({ value: id, name: games[id].name })),
    { value: wholeGames[0], name: words.aGame },
  ];
  return (
    <>
      <div class="teach-kinds">
        <Segments
          label={words.learn}
          showLabel
          choices={kinds}
          value={entry?.id ?? wholeGames[0]}
          onChange={(game) => onChange(firstTask(all, game))}
        />
      </div>
      {entry ? (
        <SetFields
          entry={entry}
          options={setOptionsOf(task, entry)}
          onChange={(options) => onChange({ ...task, options: { ...options } })}
        />
      ) : (
        <GameFields task={task} onChange={onChange} />
      )}
      <Problem>{problemWith(task, all)}</Problem>
      <Check checked={task.seed !== null} onChange={(same) => onChange({ ...task, seed: same ? freshId() : null })}>
        {entry ? words.samePuzzles : words.sameSeed}
      </Check>
    </>
  );
}
