import type { AttemptWords } from '../../en/teacher/attempt.ts';
import type { Catalogue } from '../../format.ts';

const CHANCE = { style: 'percent', maximumFractionDigits: 1 } as const;

export const attempt: Catalogue<AttemptWords> = ({ number, plural, list, date }) => ({
  title: (name) => `Último intento de ${name}`,
  none: 'Aún no hay ningún intento.',
  sound: 'Sin error',
  when: (game, difficulty, time) =>
    `${game} · ${difficulty} · ${date(time, { dateStyle: 'medium', timeStyle: 'short' })}`,
  inARow: (count) => `Ya son ${number(count)} errores seguidos.`,
  tip: 'Prueba esto:',

  board: (points) => `El tablero, con monos en ${list(points)}`,
  asked: (prompt) => `La tarea: «${prompt}».`,
  told: (explanation) => `La respuesta del juego: «${explanation}»`,

  numberLine: ({ low, high }, guess) =>
    `Una recta numérica, donde quedan del ${number(low)} al ${number(high)} y se probó el ${number(guess)}`,
  lastGuess: (value, tooLow) =>
    tooLow
      ? `El intento anterior, ${number(value)}, era demasiado bajo.`
      : `El intento anterior, ${number(value)}, era demasiado alto.`,
  numbersLeft: ({ low, high }, middle) =>
    low === high
      ? `Solo quedaba el ${number(low)}.`
      : `Quedaban los números del ${number(low)} al ${number(high)}, con el ${number(middle)} en el medio.`,
  guessed: (value) => `Probó el ${number(value)}.`,

  noise: 'El ruido de cada casa con regalo',
  night: (suspicion, turns) =>
    plural(turns, {
      one: `La sospecha era ${number(suspicion)} y quedaba # turno.`,
      other: `La sospecha era ${number(suspicion)} y quedaban # turnos.`,
    }),
  footprints: 'Las huellas de cada casa',
  footprintsAfterClue: 'Las huellas que aún eran posibles',
  street: (footprints) => `Las casas, con ${list(footprints.map(String))} huellas`,
  round: (round, stops) =>
    plural(stops, {
      one: `Era la ronda ${number(round)} y lo había detenido # vez.`,
      other: `Era la ronda ${number(round)} y lo había detenido # veces.`,
    }),
  chose: (move, chance) => `Eligió «${move}», con una probabilidad de ganar del ${number(chance, CHANCE)}.`,
  best: (move, chance) => `«${move}» daba un ${number(chance, CHANCE)}.`,
});
