import type { Difficulty } from '../../../../engine/game.ts';
import type { Catalogue } from '../../../../text/format.ts';
import type { GameWords } from '../../../../text/game-words.ts';
import { HOUSES } from '../../rules/street.ts';
import { nightsInTen } from '../../rules/telling.ts';
import type { SharedWords } from '../en/shared.ts';

const EXTREMES = {
  all: 'Si sigues con las mejores jugadas, seguro que ganas.',
  'nearly-all': 'Si sigues con las mejores jugadas, ganas casi todas las noches.',
  'hardly-any': 'Está difícil. Ganas menos de 1 noche de cada 10, ¡pero aún se puede!',
  none: 'Esta noche ya no puedes ganar, pero aún puedes sumar puntos.',
};

export function difficulties(about: Record<Difficulty, string>): GameWords['difficulties'] {
  return {
    easy: { name: 'Fácil', about: `${HOUSES.easy} casas. ${about.easy}` },
    medium: { name: 'Medio', about: `${HOUSES.medium} casas. ${about.medium}` },
    hard: { name: 'Difícil', about: `${HOUSES.hard} casas. ${about.hard}` },
  };
}

export const shared: Catalogue<SharedWords> = (format) => ({
  reviewTitle: '¿Decisión o suerte?',
  outlook(chance) {
    const nights = nightsInTen(chance);
    if (typeof nights !== 'number') return EXTREMES[nights];
    const count = format.plural(nights, { one: '# noche', other: '# noches' });
    return `Si sigues con las mejores jugadas, ganas más o menos ${count} de cada 10.`;
  },
  skill: {
    name: 'Comparar probabilidades',
    about: 'Cuánto se acerca cada decisión a la mejor. La suerte no cuenta.',
  },
});
