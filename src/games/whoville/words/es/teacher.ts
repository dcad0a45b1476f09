import type { Catalogue } from '../../../../text/format.ts';
import type { AttemptWords } from '../en/teacher.ts';

const CHANCE = { style: 'percent', maximumFractionDigits: 1 } as const;

export const words: Catalogue<AttemptWords> = ({ number, plural, list }) => ({
  noise: 'El ruido de cada casa con regalo',
  night: (suspicion, turns) =>
    plural(turns, {
      one: `La sospecha era ${number(suspicion)} y quedaba # turno.`,
      other: `La sospecha era ${number(suspicion)} y quedaban # turnos.`,
    }),
  footprints: 'Las huellas de cada casa',
  footprintsAfterClue: 'Las huellas que aún eran posibles',
  reward: 'Aún no había huellas nuevas',
  street: (footprints) => `Las casas, con ${list(footprints.map(String))} huellas`,
  round: (round, stops) =>
    plural(stops, {
      one: `Era la ronda ${number(round)} y lo había detenido # vez.`,
      other: `Era la ronda ${number(round)} y lo había detenido # veces.`,
    }),
  chose: (move, chance) => `Eligió «${move}», con una probabilidad de ganar del ${number(chance, CHANCE)}.`,
  best: (move, chance) => `«${move}» daba un ${number(chance, CHANCE)}.`,
});
