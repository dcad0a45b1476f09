import type { Catalogue } from '../../../../text/format.ts';
import type { AttemptWords } from '../en/teacher.ts';

export const words: Catalogue<AttemptWords> = ({ number }) => ({
  numberLine: ({ low, high }, guess) =>
    `Una recta numérica, donde quedan del ${number(low)} al ${number(high)} y se probó el ${number(guess)}`,
  tooLow: (value) => `El intento anterior, ${number(value)}, era demasiado bajo.`,
  tooHigh: (value) => `El intento anterior, ${number(value)}, era demasiado alto.`,
  oneLeft: (value) => `Solo quedaba el ${number(value)}.`,
  manyLeft: ({ low, high }, middle) =>
    `Quedaban los números del ${number(low)} al ${number(high)}, con el ${number(middle)} en el medio.`,
  guessed: (value) => `Probó el ${number(value)}.`,
});
