import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { freshId } from '../../../engine/id.ts';
import { type InitialsProblem, readInitials } from '../../../players/initials.ts';
import { type Animal, freeAnimal, type Player } from '../../../players/player.ts';
import { shellWords } from '../../platform/language.ts';
import { currentPlayer, players, savePlayer } from '../../platform/storage/players.ts';
import { AnimalPicker } from '../../ui/AnimalPicker.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { InitialsField } from '../../ui/InitialsField.tsx';

interface Props {
  /** Whoever played last is not offered. */
  blank: boolean;
  onEnter(player: Player): void;
  onBack(): void;
}

/** Initials and an animal name a player: a known pair is welcomed back, and a new pair is a new player. */
export function InitialsCard({ blank, onEnter, onBack }: Props): JSX.Element {
  const words = shellWords().initials;
  const current = currentPlayer.value;
  const [edited, setEdited] = useState<string>();
  const [picked, setPicked] = useState<Animal>();
  const [problem, setProblem] = useState<InitialsProblem>();

  const typed = edited ?? (blank ? '' : (current?.initials ?? ''));
  const read = readInitials(typed);
  const initials = 'initials' in read ? read.initials : undefined;
  const namesakes = [...(current ? [current] : []), ...players.value].filter((known) => known.initials === initials);
  const animal = picked ?? namesakes[0]?.animal ?? freeAnimal(players.value);
  const known = namesakes.find((namesake) => namesake.animal === animal);

  function submit(event: Event): void {
    event.preventDefault();
    if ('problem' in read) {
      setProblem(read.problem);
      return;
    }
    const player = known ?? { id: freshId(), initials: read.initials, animal, updatedAt: Date.now() };
    if (!known) savePlayer(player);
    onEnter(player);
  }

  return (
    <form class="card cover-card" aria-labelledby="initials-title" onSubmit={submit}>
      <h1 id="initials-title" data-read>
        {words.ask}
      </h1>
      <InitialsField
        value={typed}
        problem={problem}
        note={known && words.welcomeBack(shellWords().player(known.initials, known.animal))}
        onInput={(value) => {
          setEdited(value);
          setProblem(undefined);
        }}
      />
      <AnimalPicker value={animal} onChange={setPicked} />
      <div class="actions">
        <button type="button" class="button" aria-label={shellWords().back} onClick={onBack}>
          <Icon name="left" />
        </button>
        <button type="submit" class="button primary">
          {shellWords().next}
          <Icon name="right" />
        </button>
      </div>
    </form>
  );
}
