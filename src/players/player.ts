import * as v from 'valibot';
import { recordIdSchema, timeSchema } from '../play/record.ts';

export type Animal = 'fox' | 'panda' | 'frog' | 'owl' | 'tiger' | 'rabbit' | 'penguin' | 'koala';
export const animals: readonly Animal[] = ['fox', 'panda', 'frog', 'owl', 'tiger', 'rabbit', 'penguin', 'koala'];

export interface Player {
  id: string;
  initials: string;
  animal: Animal;
  /** Milliseconds since 1970. The later record wins a merge. */
  updatedAt: number;
}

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
