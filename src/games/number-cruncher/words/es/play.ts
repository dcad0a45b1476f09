import type { Catalogue } from '../../../../text/format.ts';
import type { PlayWords } from '../en/play.ts';

export const playWords: Catalogue<PlayWords> = ({ number, plural }) => ({
  number: (value) => number(value),
  range: ({ low, high }) => `${number(low)}–${number(high)}`,
  finishLine: { label: '¿Hasta dónde?', endless: 'Sube todo lo que puedas', threeLevels: 'Tres niveles' },
  status: { level: 'Nivel', range: 'Rango', score: 'Puntos', spares: 'Repuestos' },
  spares: (count) => plural(count, { one: '# repuesto', other: '# repuestos' }),
  keypad: {
    label: 'Teclado',
    field: 'Tu número',
    guess: 'Probar',
    next: 'Seguir',
    erase: 'Borrar',
    seeScore: 'Ver mis puntos',
  },

  answers: {
    'too-low': ['Muy bajo.', 'Sube.'],
    'too-high': ['Muy alto.', 'Baja.'],
    correct: ['¡Sí!', '¡Acertaste!'],
  },
  tracks: 'Vías',
  trackSign: 'Vía',
  track: (track) => `Vía ${number(track)}`,
  trackWaiting: 'Aún sin empezar.',
  tryNumber: (count) => `Intento ${number(count)}`,
  spare: 'Repuesto',
  paidBySpare: 'Gastó un repuesto.',
  onTry: (track, count, tries) => `Vía ${number(track)} · intento ${number(count)} de ${number(tries)}`,
  onSpares: (track) => `Vía ${number(track)} · solo repuestos`,

  levelStart: ({ level, tracks }) => `¡Nivel ${number(level)}! Tengo ${number(tracks.length)} números secretos.`,
  trackStart: ({ track, max }) => `Vía ${number(track)}: busca un número del 1 al ${number(max)}.`,
  guessWas: {
    'too-low': (value) => `${number(value)} es muy bajo. ¡Sube!`,
    'too-high': (value) => `${number(value)} es muy alto. ¡Baja!`,
    correct: (value) => `¡Sí! ¡Mi secreto es ${number(value)}!`,
  },
  oneLeft: ({ low }) => `Solo queda el ${number(low)}.`,
  twoLeft: ({ low, high }) => `Mi secreto es ${number(low)} o ${number(high)}.`,
  manyLeft: ({ low, high }) => `Es un número del ${number(low)} al ${number(high)}.`,
  crunched: (count) => plural(count, { one: '¡Ñam! Me comí # número.', other: '¡Ñam! Me comí # números.' }),
  halved: '¡Justo por la mitad!',
  tries: (count) => plural(count, { one: 'Queda # intento.', other: 'Quedan # intentos.' }),
  jarOnly: (bank) => `Sin intentos. El frasco tiene ${plural(bank, { one: '# repuesto', other: '# repuestos' })}.`,
  spareSpent: 'Ese intento gastó un repuesto del frasco.',
  earned: (count) => `Ganas ${plural(count, { one: '# repuesto', other: '# repuestos' })} para el próximo nivel.`,
  justInTime: '¡Justo a tiempo!',
  outOfTries: (secret) => `No quedan intentos. Mi secreto era ${number(secret)}.`,
  goodTry: '¡Buen intento! Veamos hasta dónde llegaste.',
  allFound: '¡Encontraste todos mis secretos!',
  secretWas: (secret) => `Mi secreto era ${number(secret)}.`,

  hint: {
    left: (count) => plural(count, { one: 'Solo queda # número.', other: 'Quedan # números.' }),
    last: '¡Escríbelo!',
    nudge: '¿Cuál está en el medio?',
    more: 'Pulsa Pista otra vez para verlo.',
    middle: (guess) => `Prueba el ${number(guess)}. Está en el medio.`,
  },

  typed: {
    blank: 'Primero escribe un número.',
    'not-a-number': 'Usa solo cifras, como 7 o 10.',
    decimal: 'Usa un número entero, como 4 o 5.',
    negative: 'Mi secreto nunca es menor que 1.',
  },
  outOfRange: (max) => `Elige un número del 1 al ${number(max)}.`,
  costsNothing: 'No gastaste ningún intento.',
});
