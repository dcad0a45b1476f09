import type { Catalogue } from '../../../../text/format.ts';
import type { GeoboardTyping } from '../en/typing.ts';

export const words: Catalogue<GeoboardTyping> = () => ({
  about: 'Figuras. ¡Crea un campo de fuerza!',
  flags: { specialCases: 'retry o accept: si un cuadrado se repite, o vale como rombo' },
  verbs: { generate: 'generar' },
  label: 'Esquinas',
  typing: [
    'Escribe todas las esquinas como derecha,arriba en una línea, así: 1,1 4,1 2,5',
    'Puedes omitir los monos fijos. Para preguntar por unas esquinas, escribe pista y luego las esquinas.',
  ],
  notPoints: 'Escribe dos números por esquina, a la derecha y luego arriba, así: 1,1 4,1 2,5',
  solution: (points) => `Estas esquinas sirven: ${points}`,
});
