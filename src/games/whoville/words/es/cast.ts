import type { cast as english } from '../en/cast.ts';

/** Every name in both games. No sentence puts "a" or "de" before one, so any name fits. */
export const cast: typeof english = {
  Thief: 'El Grinch',
  thief: 'el Grinch',
  dog: 'Max',
  town: 'Villaquién',
  Neighbor: 'Un Quién',
  Townsfolk: 'Los Quién',
  heist: 'El gran robo del Grinch',
  watch: 'Guardia en Villaquién',
};
