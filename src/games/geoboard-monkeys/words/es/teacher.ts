import type { Catalogue } from '../../../../text/format.ts';
import type { AttemptWords } from '../en/teacher.ts';

export const words: Catalogue<AttemptWords> = ({ list }) => ({
  board: (points) => `El tablero, con monos en ${list(points)}`,
  asked: (prompt) => `La tarea: «${prompt}».`,
  told: (explanation) => `La respuesta del juego: «${explanation}»`,
});
