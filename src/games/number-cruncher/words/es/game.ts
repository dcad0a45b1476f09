import type { Catalogue, Format } from '../../../../text/format.ts';
import { type CruncherWords, type GameSentences, withChoices } from '../choices.ts';
import { levelWords } from './level.ts';
import { playWords } from './play.ts';

const gameWords = (format: Format): GameSentences => ({
  name: 'NumberCruncher',
  story: ['¡Halla el número secreto!', 'Sigue las flechas.'],
  help: [
    'Cada vía tiene un número secreto. Escribe un número y pulsa Enter.',
    'Si fallas, una flecha te dice si debes subir o bajar.',
    'Prueba el número del medio. Así solo queda la mitad.',
    'Los intentos que te sobran son repuestos. Van a tu frasco al terminar el nivel.',
    '¿Sin intentos? Cada número gasta entonces un repuesto del frasco. Si no quedan, la partida termina.',
    'Tras un nivel, cada repuesto del frasco vale 10 puntos. Cada 3 repuestos nuevos dan 50 más.',
  ],
  difficulties: {
    easy: { name: 'Fácil', about: '1 al 10' },
    medium: { name: 'Moderado', about: '1 al 100' },
    hard: { name: 'Difícil', about: `1 al ${format.number(1000)}` },
  },
  refusals: {
    'not-a-whole-number': 'Usa un número entero, como 4 o 5.',
    'out-of-range': 'Ese número no está en la recta de este nivel.',
    'already-guessed': 'Ya probaste ese en esta vía. Elige otro número.',
  },
  mistakes: {
    'ignored-arrow': {
      name: 'Ir contra la flecha',
      child: 'Ese número fue contra la última flecha: síguela la próxima vez.',
      tip: 'Digan juntos cada respuesta («50 es muy bajo, así que subo») y señalen hacia ese lado en una recta numérica.',
    },
    'ruled-out': {
      name: 'Probar un número ya descartado',
      child: 'Ese ya estaba descartado: elige entre los que quedan.',
      tip: 'Tachen una recta numérica de papel tras cada respuesta. Antes de cada intento, pregunte: ¿cuál es el menor y cuál es el mayor de los que quedan?',
    },
    'counting-on': {
      name: 'Contar desde un extremo',
      child: 'Los pasitos gastan muchos intentos: salta al medio.',
      tip: 'Doblen por la mitad una recta numérica de papel para hallar el medio. Comparen cuántos números descarta un intento ahí y cuántos uno en el extremo.',
    },
  },
  skill: { name: 'Partir por la mitad', about: 'Cuánto se acerca cada intento al medio de los números que quedan.' },
  levels: (count) => format.plural(count, { one: '# nivel completado', other: '# niveles completados' }),
});

export const words: Catalogue<CruncherWords> = (format) =>
  withChoices({ ...gameWords(format), ...playWords(format), ...levelWords(format) });
