import { readInitials } from './initials.ts';
import { type Animal, freeAnimal, type Player } from './player.ts';

type Looks = Pick<Player, 'initials' | 'animal'>;

/** The initials that a name could have, the usual ones first: `Ana R.` is AR, and `Sam` is SAM. */
function initialsFor(name: string): string[] {
  const words = name
    .split(' ')
    .flatMap((word) => [word.match(/\p{L}\p{M}*/gu) ?? []].filter(({ length }) => length > 0));
  const letters = words.flat();
  const usual = words.length === 1 ? letters : words.map(([first]) => first);
  const later = letters.slice(2).map((letter) => [letters[0], letters[1], letter]);
  return [usual.slice(0, 3), ...later, usual.slice(0, 2), usual.slice(0, 1)].flatMap((each) => {
    const found = readInitials(each.join(''));
    return 'initials' in found ? found.initials : [];
  });
}

/**
 * How a pupil looks on a device that others share. They keep the animal on their card, so their letters change
 * first: beside Samuel's SAM, Samantha is SAA.
 */
export function looksFor({ name, animal }: { name: string; animal: Animal }, others: readonly Player[]): Looks {
  const choices = initialsFor(name);
  const isFree = (initials: string): boolean =>
    !others.some((other) => other.initials === initials && other.animal === animal);
  const free = choices.find(isFree);
  if (free) return { initials: free, animal };
  const initials = choices[0] ?? '?';
  return {
    initials,
    animal: isFree(initials) ? animal : freeAnimal(others.filter((other) => other.initials === initials)),
  };
}
