import type { bothRoles as english } from '../en/terminal.ts';

export const bothRoles: typeof english = {
  label: 'Tu jugada',
  winChance: 'Probabilidad de ganar',
  oneHouse: (verb) => `¿Qué casa? Escribe un número, como ${verb} 2.`,
  holding: (powerUp) => `Llevas: ${powerUp}.`,
};
