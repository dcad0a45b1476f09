import type { Catalogue } from '../../../../text/format.ts';
import type { Role } from '../../rules/review.ts';
import type { ReviewWords } from '../en/review.ts';
import { wheelNames } from './wheel.ts';

const clueAnswers = { here: 'La Lupa dijo aquí.', lower: 'La Lupa dijo menor.', higher: 'La Lupa dijo mayor.' };

function luckIn(event: Role['event']): string[] {
  switch (event.type) {
    case 'acted':
      return event.roll ? [`Sacaste un ${event.roll}${event.taken.length ? '' : ' y fallaste'}.`] : [];
    case 'spun':
      return [`${wheelNames[event.event]}.`];
    case 'clue-answered':
      return [clueAnswers[event.answer]];
    case 'blocked':
      return [event.stopped ? 'Lo paraste.' : `Fue a la casa ${event.target}.`];
    case 'round-began':
      return [event.gift?.alreadyHeld === false ? 'Luego, un poder y huellas nuevas.' : 'Luego, huellas nuevas.'];
    default:
      return [];
  }
}

const better: ReviewWords['better'] = (move) => `Mejor: ${move}`;

const remark: ReviewWords['remark'] = ({ grade, mistake, fatal, before }, role) => {
  if (fatal) return '¡Así era seguro que te atraparan!';
  if (mistake) return `${role.mistakes[mistake].name}.`;
  if (grade === 'slip') return 'No fue la mejor jugada, pero costó poco.';
  if (grade === 'best') return '¡No había jugada mejor!';
  return before === 0 ? 'Ya era tarde para ganar.' : 'Ya tenías la victoria asegurada.';
};

export const words: Catalogue<ReviewWords> = (format) => {
  const percent = (points: number): string => format.number(points / 100, { style: 'percent' });
  const points = (count: number): string =>
    format.plural(Math.abs(count), { one: '# punto porcentual', other: '# puntos porcentuales' });
  return {
    verdicts: {
      'won-well': '¡Ganaste, y elegiste bien!',
      'won-by-luck': '¡Ganaste, pero tuviste suerte!',
      'lost-by-luck': '¡Perdiste, pero elegiste bien!',
      'lost-by-choice': 'Perdiste. ¡Con otras decisiones puedes ganar!',
    },
    caption: 'Tu probabilidad de ganar, si desde ahí hacías las mejores jugadas',
    start: 'Inicio',
    choices: 'Decisiones',
    choice: 'Tu decisión',
    luck: 'Suerte',
    end: 'Final',
    story: 'Qué pasó',
    percent,
    change: (change) => format.number(change, { signDisplay: 'exceptZero' }).replace('-', '−'),
    flatIsBest: 'Plana = mejor jugada',
    smallSlip: 'Pequeño desliz',
    sureCapture: 'Captura segura',
    goodLuck: 'Buena suerte',
    badLuck: 'Mala suerte',
    turns: {
      'grinch-heist': {
        heading: 'Turno',
        chart: 'Tu probabilidad de ganar. ¡Elige un turno!',
        pick: 'Mira un turno',
        name: (turn) => `Turno ${turn}`,
        costliest: (turn) => `El turno ${turn} te costó más`,
      },
      'whoville-guard': {
        heading: 'Ronda',
        chart: 'Tu probabilidad de ganar. ¡Elige una ronda!',
        pick: 'Mira una ronda',
        name: (turn) => `Ronda ${turn}`,
        costliest: (turn) => `La ronda ${turn} te costó más`,
      },
    },
    sum: ({ before, choice, luck, after }) => [
      `Tu probabilidad de ganar empezó en ${percent(before)}.`,
      choice ? `Tus decisiones te costaron ${points(choice)}.` : 'Tus decisiones no te costaron nada.',
      luck === 0 ? 'La suerte no dio ni quitó.' : `La suerte te ${luck > 0 ? 'dio' : 'quitó'} ${points(luck)}.`,
      `Eso da ${percent(after)}.`,
    ],
    chose: (move) => `Tú: ${move}`,
    better,
    remark,
    judgement: (move, role) =>
      move.givenAway > 0 ? `${remark(move, role)} ${better(role.move(move.best))}.` : remark(move, role),
    luckOf({ moves }) {
      const lines = moves.flatMap((move) => move.events).flatMap(luckIn);
      return lines.length ? lines : ['Sin dado y sin ruleta. ¡Todo dependió de ti!'];
    },
  };
};
