import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { freshId } from '../../../engine/id.ts';
import { type InitialsProblem, readInitials } from '../../../players/initials.ts';
import { freeAnimal, type Player } from '../../../players/player.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import { shellWords } from '../../platform/language.ts';
import { players } from '../../platform/storage/players.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { AnimalPicker } from '../../ui/AnimalPicker.tsx';
import { InitialsField } from '../../ui/InitialsField.tsx';
import { nameOf } from './PlayerTiles.tsx';

interface Props {
  words: PlayersWords;
  /** Undefined for a new player. */
  player: Player | undefined;
  onSave(player: Player): void;
  onDelete(): void;
  onBack(): void;
}

export function PlayerForm({ words, player, onSave, onDelete, onBack }: Props): JSX.Element {
  const [typed, setTyped] = useState(player?.initials ?? '');
  const [animal, setAnimal] = useState(player?.animal ?? freeAnimal(players.value));
  const [problem, setProblem] = useState<InitialsProblem>();
  const read = readInitials(typed);
  const initials = 'initials' in read ? read.initials : undefined;
  const twin = players.value.find(
    (other) => other.id !== player?.id && other.initials === initials && other.animal === animal,
  );

  function submit(event: Event): void {
    event.preventDefault();
    if ('problem' in read) setProblem(read.problem);
    else if (!twin) onSave({ id: player?.id ?? freshId(), initials: read.initials, animal, updatedAt: Date.now() });
  }

  return (
    <form class="player-form" onSubmit={submit}>
      <div class="player-portrait">
        <AnimalFace key={animal} animal={animal} />
        <InitialsField
          value={typed}
          problem={problem}
          note={twin ? words.form.taken(nameOf(twin)) : shellWords().initials.about}
          onInput={(value) => {
            setTyped(value);
            setProblem(undefined);
          }}
        />
      </div>
      <AnimalPicker value={animal} onChange={setAnimal} />
      <div class="actions">
        <button type="button" class="button" onClick={onBack}>
          {shellWords().back}
        </button>
        {player && (
          <button type="button" class="button player-delete" onClick={onDelete}>
            {words.remove.button}
          </button>
        )}
        <button type="submit" class="button primary" aria-disabled={twin !== undefined}>
          {words.form.save}
        </button>
      </div>
    </form>
  );
}
