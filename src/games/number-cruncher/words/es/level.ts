import type { Catalogue } from '../../../../text/format.ts';
import type { LevelWords } from '../en/level.ts';

export const levelWords: Catalogue<LevelWords> = ({ number, plural }) => ({
  draw: {
    title: (track, secret) => `Vía ${number(track)}: el secreto era ${number(secret)}`,
    picked: `Saqué ${number(1000)} números al azar.`,
    mode: ({ secret, count }) => `El ${number(secret)} salió más: ${number(count)} veces. Es la moda.`,
    isMode: 'Mi secreto es la moda.',
    which: '¿Qué torre muestra por qué?',
    tower: (count) => `Torre de ${number(count)}`,
    tallest: '¡Sí, la torre más alta!',
    shorter: (count) => `Tu torre tiene ${number(count)}. Mira la más alta.`,
    noTie: 'No hubo empate, así que no repetí.',
    ties: (redraws) => plural(redraws, { one: 'Hubo empate y repetí # vez.', other: 'Hubo empates y repetí # veces.' }),
    times: (count) => plural(count, { one: '# vez', other: '# veces' }),
    numbers: (count) => plural(count, { one: '# número', other: '# números' }),
    all: `Los ${number(1000)} números`,
  },
  level: {
    complete: (level) => `¡Nivel ${number(level)} completado!`,
    cheer: '¡Delicioso!',
    jar: (bank) => plural(bank, { one: 'Tu frasco tiene # repuesto.', other: 'Tu frasco tiene # repuestos.' }),
    chart: 'Gráfica',
    points: 'Tus puntos',
    scored: (points) => `Ganaste ${number(points)} puntos.`,
    bankPoints: (bank, each) =>
      plural(bank, {
        one: `# repuesto en el frasco × ${number(each)}`,
        other: `# repuestos en el frasco × ${number(each)}`,
      }),
    bonusPoints: (bonuses, each) =>
      plural(bonuses, { one: `# premio × ${number(each)}`, other: `# premios × ${number(each)}` }),
    bonusRule: 'Un premio por cada 3 repuestos nuevos',
    total: 'Total',
    score: ({ score, points }) => `Puntos: ${number(score - points)} + ${number(points)} = ${number(score)}`,
    next: (max) => `Sigue: del 1 al ${number(max)}`,
    finish: '¡A la meta!',
  },
  halving: {
    you: 'Tú',
    halving: 'Mitades',
    level: (used, halving) => `Usaste ${number(used)} intentos. Por mitades hacen falta ${number(halving)}.`,
    most: (max, tries) =>
      `Por mitades, cualquier número del 1 al ${number(max)} sale en ${number(tries)} intentos o menos.`,
  },
  medals: {
    'first-level': 'Primer nivel',
    hundred: 'Del 1 al 100',
    thousand: `Del 1 al ${number(1000)}`,
    'ten-thousand': `Del 1 al ${number(10_000)}`,
  },
  medalWon: (name) => `¡Ganaste una medalla: ${name}!`,
  endings: {
    none: 'Sin intentos',
    advice: '¡Ánimo! La próxima vez, prueba en el medio de lo que queda.',
    won: '¡Ganaste!',
    lost: 'Sin intentos. ¡Qué subida!',
    levels: (count) => plural(count, { one: 'Completaste # nivel.', other: 'Completaste # niveles.' }),
    top: (max) => `¡Encontraste secretos del 1 al ${number(max)}!`,
  },
  keepsakes: {
    medals: 'Medallas',
    won: 'Ganada',
    notYet: 'Aún no',
    levels: 'Niveles completados',
    noLevels: 'Encuentra todos los secretos de un nivel para ganar tu primer vagón.',
  },
});
