import type { PupilEntry } from './answers.ts';

type Named = Pick<PupilEntry, 'name'>;

/** Capitals and accents are too little to tell two cards apart by. A vowel sign, as in Hindi, is a letter. */
const keyOf = ({ name }: Named): string =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

export function isNamesake(one: Named, other: Named): boolean {
  return keyOf(one) === keyOf(other);
}

/** Each set of pupils who have one name, in the order given. */
export function namesakesIn<Pupil extends Named>(pupils: readonly Pupil[]): Pupil[][] {
  const sets = new Map<string, Pupil[]>();
  for (const pupil of pupils) sets.set(keyOf(pupil), [...(sets.get(keyOf(pupil)) ?? []), pupil]);
  return [...sets.values()].filter((set) => set.length > 1);
}

/** Numbers namesakes, as `Sam #1` and `Sam #2`. Give it removed pupils too, so that printed cards stay true. */
export function toldApart<Pupil extends Named>(pupils: readonly Pupil[]): Pupil[] {
  const numbers = new Map(namesakesIn(pupils).flatMap((set) => set.map((pupil, index) => [pupil, index + 1] as const)));
  return pupils.map((pupil) =>
    numbers.has(pupil) ? { ...pupil, name: `${pupil.name} #${numbers.get(pupil)}` } : pupil,
  );
}
