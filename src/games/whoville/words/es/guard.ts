import type { Catalogue } from '../../../../text/format.ts';
import { type HintTopic, hintTopic } from '../../rules/guard/actions.ts';
import type { GuardWords } from '../en/guard.ts';
import { cast } from './cast.ts';
import { guardRound } from './guard-round.ts';
import { guardScreen } from './guard-screen.ts';
import { difficulties, shared } from './shared.ts';

const nudges: Record<HintTopic, string> = {
  count: 'Cuenta las huellas. Él sigue solo una. ¿Qué casa tiene más?',
  'after-clue': 'Olvida las casas que la Lupa descarta. De las que quedan, ¿cuál tiene más huellas?',
  keep: 'Cuenta las huellas. ¿Un poder ayudaría mucho ahora, o más en otra ronda?',
  clue: 'La Lupa parte la calle en tres. ¿Dónde puedes señalar para separar los montones grandes de huellas?',
  'double-block': '¿Cuántas huellas puedes cubrir con una casa? ¿Y con dos?',
  take: 'Piensa en las próximas rondas. ¿Qué poder cubriría más huellas?',
};

const mistakes: GuardWords['mistakes'] = {
  'unused-power-up': {
    name: 'Poder sin usar',
    child: '¡Usa tu poder! Si lo paras, ganas otro.',
    tip: 'Cuenten las huellas cubiertas con el poder y sin él. Recuerde que cada parada devuelve un poder.',
  },
  'unlikely-house': {
    name: 'Casa poco probable',
    child: 'Cada huella que él puede seguir es una oportunidad.',
    tip: 'Pida que diga la probabilidad de cada casa, como «4 de 10», antes de bloquear. Tras la Lupa, que cuente otra vez.',
  },
  'weaker-choice': {
    name: 'Jugada floja',
    child: 'Cuenta las huellas que puede cubrir cada jugada.',
    tip: 'Prueben la Lupa en dos casas, en papel. Sumen el mayor montón de antes, el de esa casa y el mayor de después.',
  },
};

export const words: Catalogue<GuardWords> = (format) => {
  const common = shared(format);
  const round = guardRound(format);
  return {
    ...common,
    ...round,
    name: cast.watch,
    story: [
      `Es Nochebuena y ${cast.thief} se acerca de puntillas a ${cast.town}.`,
      'Te toca vigilar. Sus huellas muestran adónde podría ir.',
      '¡Páralo 5 veces en 10 rondas para salvar la Navidad!',
    ],
    help: [
      `${cast.Thief} viene 10 veces. Páralo al menos 5.`,
      'En cada ronda hay 10 huellas. Él sigue una en secreto.',
      'Va a una casa con 4 huellas 4 de cada 10 veces.',
      'Bloquea una casa. Si va allí, lo paras y ganas un poder.',
      'La Lupa te dice si va a la casa que señalas, a un número menor o a uno mayor.',
      'La Barrera Doble bloquea dos casas.',
      'Puedes usar un poder en cada ronda.',
    ],
    difficulties: difficulties({
      easy: 'Una calle corta.',
      medium: 'Más sitios adonde ir.',
      hard: 'Usa bien cada poder.',
    }),
    refusals: {
      'no-such-house': 'En esta calle no hay una casa con ese número.',
      'same-house': 'La Barrera Doble necesita dos casas distintas.',
      'one-or-two-houses': 'Bloquea una casa, o dos con una Barrera Doble.',
      'no-clue': 'No tienes una Lupa. Páralo para ganar una.',
      'no-double-block': 'No tienes una Barrera Doble. Bloquea solo una casa.',
      'one-power-up-a-round': 'Ya usaste la Lupa en esta ronda. Ahora bloquea una casa.',
      'take-reward-first': 'Primero toma tu poder.',
      'no-reward': 'No hay ningún poder que tomar. Páralo para ganar uno.',
      'already-held': 'Ese poder ya lo tienes. Toma el otro.',
    },
    mistakes,
    levels: (count) => format.plural(count, { one: '# ronda vigilada', other: '# rondas vigiladas' }),
    ending({ stops, christmasSaved }) {
      const tally = `Lo paraste en ${stops} de las 10 rondas.`;
      return christmasSaved
        ? { title: '¡La Navidad se salvó!', lines: [tally, `¡${cast.Townsfolk} te aplauden!`] }
        : { title: 'La Navidad no se salvó', lines: [tally, 'Necesitabas 5.'] };
    },
    hint: ({ move, winChance }, view) => [
      nudges[hintTopic(view, move)],
      `Mejor jugada: ${round.move(move)}. ${common.outlook(winChance)}`,
    ],
    screen: guardScreen(format),
  };
};
