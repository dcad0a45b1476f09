import type { Catalogue } from '../../../../../text/format.ts';
import type { SackSentences } from '../../en/puzzles/sack.ts';

export const sack: Catalogue<SackSentences> = ({ number, plural }) => ({
  things: {
    present: (count) => plural(count, { one: '# regalo', other: '# regalos' }),
    sock: (count) => plural(count, { one: '# calcetín', other: '# calcetines' }),
  },
  both: (presents, socks) => `${presents} y ${socks}`,
  holds: {
    sack: (things) => `En el saco hay ${things}.`,
    wheel: (things) => `Las partes iguales de la ruleta muestran ${things}.`,
    footprints: (things) => `Cada huella lleva a una cosa. Llevan a ${things}.`,
  },
  linedUp: { sack: 'En el saco', wheel: 'En la ruleta', footprints: 'Las huellas' },
  tries: {
    sack: (count) => plural(count, { one: '# intento real', other: '# intentos reales' }),
    wheel: (count) => plural(count, { one: '# giro real', other: '# giros reales' }),
    footprints: (count) => plural(count, { one: '# viaje real', other: '# viajes reales' }),
  },
  gave: (tries, things) => `${tries} dieron ${things}.`,
  fluke: 'Los intentos se alejaron de lo esperado. ¡Es pura suerte!',
  wobble: 'Los intentos reales salen un poco distintos cada vez. La suerte nunca cambia la respuesta correcta.',
  chance: (wins, outOf) => `${number(wins)} de ${number(outOf)}`,
  number: (count) => number(count),
  oneMore: (field) => `${field}: uno más`,
  oneLess: (field) => `${field}: uno menos`,
  typed: {
    blank: 'Primero pon un número.',
    'not-a-number': 'Usa cifras, como 12.',
    decimal: 'Usa un número entero, como 12.',
    negative: 'Al contar no hay menos de 0.',
  },
});
