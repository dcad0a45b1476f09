import { fullName, type ListedPupil } from '../class-list/names.ts';
import { folded } from '../class-list/words.ts';
import type { PupilCell } from './answers.ts';

/**
 * Each pupil's first name, and as much of the last as tells them from the others and from the names already `taken`.
 * Pupils with the very same name keep the same short one.
 */
export function shortNames(pupils: readonly ListedPupil[], taken: readonly string[] = []): string[] {
  const used = new Set(taken.map(folded));
  const keys = pupils.map(({ first, last }) => ({ first: folded(first), last: folded(last) }));
  return pupils.map((pupil) => {
    const [first, last] = [folded(pupil.first), folded(pupil.last)];
    const rivals = keys.filter((other) => other.first === first && other.last !== last);
    const letters = pupil.last.match(/\P{M}\p{M}*/gu) ?? [];
    for (let count = 0; count < letters.length; count++) {
      const start = letters.slice(0, count).join('');
      if (/\P{L}$/u.test(folded(start))) continue;
      const name = start ? `${pupil.first} ${start}${letters[count] === ' ' ? '' : '.'}` : pupil.first;
      if (!used.has(folded(name)) && !rivals.some((rival) => rival.last.startsWith(folded(start)))) return name;
    }
    return fullName(pupil);
  });
}

type Member = Pick<PupilCell, 'id' | 'name' | 'schoolId' | 'removed'>;

/** Which of some listed pupils a member is, if any. Pupils are given by their place in the list, and nobody by -1. */
export interface Question {
  member: Member;
  candidates: number[];
  answer?: number;
}

/** By ID where both have one. Otherwise `Ana`, `Ana R.` and `Ana Reyes` can all be Ana Reyes, and `An` cannot. */
function canBe({ name, schoolId }: Member, pupil: ListedPupil): boolean {
  if (schoolId && pupil.id) return schoolId === pupil.id;
  const [shown, first] = [folded(name).replace(/\.$/, ''), folded(pupil.first).replace(/\.$/, '')];
  if (!pupil.last) return `${shown} `.startsWith(`${first} `);
  return `${folded(fullName(pupil))} `.startsWith(shown.startsWith(`${first} `) ? shown : `${shown} `);
}

/**
 * Finds the members of a class in a list, each at most once. The class keeps only a short name, so a late Ana Ruiz
 * looks just like the Ana who is there. Where neither an ID, a whole name nor the rest of the list settles it, the
 * teacher is asked. `answers` holds what she has said, by the member's id.
 */
export function findMembers(
  pupils: readonly ListedPupil[],
  members: readonly Member[],
  answers: ReadonlyMap<string, number> = new Map(),
): { memberOf: (Member | undefined)[]; questions: Question[] } {
  const memberOf: (Member | undefined)[] = pupils.map(() => undefined);
  const placesOf = (test: (pupil: ListedPupil) => boolean): number[] =>
    pupils.flatMap((pupil, at) => (test(pupil) ? at : []));
  const matches = members.map((member) => {
    const fits = placesOf((pupil) => canBe(member, pupil));
    const isExact = ({ id, last, first }: ListedPupil): boolean =>
      Boolean(id && member.schoolId) || (last !== '' && folded(`${first} ${last}`) === folded(member.name));
    return { member, fits, exact: fits.find((at) => isExact(pupils[at] as ListedPupil)) };
  });
  const found = new Set(matches.flatMap(({ fits }) => fits[0] ?? [])).size;
  const isClassAgain = found > 4 || (found > 1 && found >= members.length / 2 && found >= pupils.length / 2);
  const questions: Question[] = [];
  // The best-known members choose first, and those whose names fit nobody last.
  const weight = ({ member, fits, exact }: (typeof matches)[number]): number =>
    exact === undefined ? Math.sign(fits.length) * member.name.length : 1000;
  for (const { member, fits, exact } of matches.sort((a, b) => weight(b) - weight(a))) {
    // A member whom the list lacks may be in it under another name than the one she gave them.
    const isRenamed = fits.length === 0 && isClassAgain && !member.removed;
    const places = isRenamed ? placesOf(({ id }) => !(id && member.schoolId)) : fits;
    const candidates = places.filter((at) => !memberOf[at]);
    if (candidates.length === 0) continue;
    const namesakes = matches.filter((other) => other.fits.some((at) => fits.includes(at)));
    const isCovered = new Set(namesakes.flatMap((other) => other.fits)).size <= namesakes.length;
    const areAlike = new Set(candidates.map((at) => fullName(pupils[at] as ListedPupil))).size === 1;
    const isSure = exact !== undefined || (isClassAgain && !isRenamed && (isCovered || areAlike));
    const given = answers.get(member.id);
    const answer = given === -1 ? given : candidates.find((at) => at === given);
    if (!isSure) questions.push({ member, candidates, answer });
    const place = isSure ? (candidates.find((at) => at === exact) ?? candidates[0]) : answer;
    if (place !== undefined && place >= 0) memberOf[place] = member;
  }
  return { memberOf, questions };
}
