import type { Catalogue } from '../../../../text/format.ts';
import type { HeistAction } from '../../rules/heist/types.ts';
import type { HeistWords } from '../en/heist.ts';
import { cast } from './cast.ts';
import { heistScreen } from './heist-screen.ts';
import { heistTurn } from './heist-turn.ts';
import { difficulties, shared } from './shared.ts';

const nudges: Record<HeistAction['type'], string> = {
  sneak: 'Cuenta los turnos y los regalos. ¿Hay tiempo para tirar el dado y mantener baja la sospecha?',
  grab: 'Colarse falla 2 de cada 6 veces. ¿Queda sitio en el medidor para ir a lo seguro?',
  hide: 'Mira el medidor. La ruleta puede sumar 2 más. ¿Te sobra un turno para calmar las cosas?',
  suit: 'Mira lo que llevas. ¿Cómo podrías llevarte un regalo sin hacer ruido?',
  sack: 'Mira lo que llevas. ¿Cómo podrías ahorrar un turno entero?',
};

const mistakes: HeistWords['mistakes'] = {
  'unused-power-up': {
    name: 'Poder sin usar',
    child: '¡Un poder solo ayuda si lo usas!',
    tip: 'Pregunte qué ahorraría el poder ahora mismo, en sospecha o en turnos, y para qué lo está guardando.',
  },
  'too-risky': {
    name: 'Demasiado riesgo',
    child: 'Deja sitio en el medidor para tu jugada y para la ruleta.',
    tip: 'Antes de jugar, calculen cómo quedará el medidor. Luego cuenten las casillas de la ruleta que lo llevarían a 10.',
  },
  'too-careful': {
    name: 'Demasiado cuidado',
    child: 'Los turnos se acaban. ¡Había que darse prisa!',
    tip: 'Comparen los turnos y los regalos que quedan. Colarse falla 1 de cada 3 veces: ¿cuántos fallos caben?',
  },
  'weaker-choice': {
    name: 'Jugada floja',
    child: 'Compara lo que cuesta y lo que logra cada jugada.',
    tip: 'Elijan dos jugadas y digan qué deja cada una: sospecha, turnos y regalos. ¿Cuál conviene más?',
  },
};

export const words: Catalogue<HeistWords> = (format) => {
  const common = shared(format);
  const turn = heistTurn(format);
  return {
    ...common,
    ...turn,
    name: cast.heist,
    story: [
      `Es Nochebuena y en ${cast.town} todos duermen.`,
      `Eres ${cast.thief} y quieres todos los regalos de la calle.`,
      'Tienes 10 turnos hasta el amanecer. ¡No despiertes a nadie!',
    ],
    help: [
      'Roba todos los regalos en 10 turnos. Si la sospecha llega a 10, te atrapan.',
      'Cada casa tiene un número de ruido. Una luz le suma 2 durante un turno.',
      'Colarse: saca 3, 4, 5 o 6 para llevarte el regalo y sumar su ruido. Fallar no suma nada.',
      'Agarrar: siempre funciona, pero suma el ruido y 2 más.',
      'Esconderse: la sospecha baja 2.',
      'Después de tu jugada gira la ruleta. Puede ayudarte o meterte en líos.',
      'El Traje de Santa roba un regalo sin ruido. El Saco Doble roba dos, por los dos ruidos y 2 más.',
    ],
    difficulties: difficulties({ easy: 'Tiempo de sobra.', medium: 'Elige el momento.', hard: 'Cada turno cuenta.' }),
    refusals: {
      'no-such-house': 'En esta calle no hay una casa con ese número.',
      'empty-house': 'Esa casa está vacía. Elige una con regalo.',
      'same-house': 'El Saco Doble necesita dos casas distintas.',
      'no-suit': 'No tienes un Traje de Santa. La ruleta puede darte uno.',
      'no-sack': 'No tienes un Saco Doble. La ruleta puede darte uno.',
    },
    mistakes,
    levels: (count) => format.plural(count, { one: '# regalo robado', other: '# regalos robados' }),
    ending({ ending, presents, turnsLeft }) {
      if (ending === 'stolen') {
        const spare = format.plural(turnsLeft, { one: 'y te sobró # turno', other: 'y te sobraron # turnos' });
        return {
          title: '¡Robaste la Navidad!',
          lines: [
            `Te llevaste los ${presents} regalos ${turnsLeft ? spare : 'justo a tiempo'}.`,
            'La Navidad no se salvó.',
          ],
        };
      }
      const haul = format.plural(presents, { one: '# regalo', other: '# regalos' });
      return ending === 'caught'
        ? { title: '¡Te atraparon!', lines: [`${cast.Townsfolk} te encontraron con ${haul}.`, 'La Navidad se salvó.'] }
        : { title: '¡Amaneció!', lines: [`Se acabaron los turnos y tenías ${haul}.`, 'La Navidad se salvó.'] };
    },
    hint: ({ move, winChance }) => [
      winChance > 0 ? nudges[move.type] : 'Cuenta los turnos y los regalos. Cada regalo aún vale 100 puntos.',
      `Mejor jugada: ${turn.move(move)}. ${common.outlook(winChance)}`,
    ],
    screen: heistScreen(format),
  };
};
