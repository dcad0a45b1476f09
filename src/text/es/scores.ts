import type { ScoresWords } from '../en/scores.ts';
import type { Catalogue } from '../format.ts';

export const words: Catalogue<ScoresWords> = (format) => ({
  title: 'Récords',
  heading: 'Los diez mejores de este dispositivo',
  newest: (player, place, game, difficulty) => `${player}: ¡puesto ${format.number(place)} en ${game} (${difficulty})!`,
  unranked: 'Aquí no cuentan las partidas con pistas, ni las elegidas para ti.',
  help: [
    'Cada juego tiene diez récords en cada dificultad.',
    'Termina una partida sin pistas para entrar.',
    'Si hay un empate, gana quien tiene más estrellas. Después, el récord más antiguo.',
  ],
});
