import * as v from 'valibot';

export type Animal = 'fox' | 'panda' | 'frog' | 'owl' | 'tiger' | 'rabbit' | 'penguin' | 'koala';
export const animals: readonly Animal[] = ['fox', 'panda', 'frog', 'owl', 'tiger', 'rabbit', 'penguin', 'koala'];

export interface Player {
  id: string;
  initials: string;
  animal: Animal;
  /** Milliseconds since 1970. The later record wins a merge. */
  updatedAt: number;
}

export const recordIdSchema: v.GenericSchema<unknown, string> = v.pipe(v.string(), v.minLength(1), v.maxLength(100));
export const timeSchema: v.GenericSchema<unknown, number> = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

export const playerSchema: v.GenericSchema<unknown, Player> = v.object({
  id: recordIdSchema,
  initials: v.pipe(v.string(), v.minLength(1), v.maxLength(40)),
  animal: v.picklist(animals),
  updatedAt: timeSchema,
});

/** The animal that fewest players have, so that two children with the same initials look different. */
export function freeAnimal(players: readonly Player[]): Animal {
  const uses = (animal: Animal): number => players.filter((player) => player.animal === animal).length;
  return animals.reduce((best, animal) => (uses(animal) < uses(best) ? animal : best));
}
