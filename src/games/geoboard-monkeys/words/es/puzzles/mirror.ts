import type { Format } from '../../../../../text/format.ts';
import type { MirrorSentences } from '../../en/puzzles/mirror.ts';

export const mirrorSentences = ({ plural }: Format): MirrorSentences => ({
  about: {
    name: 'Espejo',
    can: 'Dibuja el reflejo de una figura al otro lado de una línea',
    atHome: 'Dibuje media figura hasta un doblez. Pida que la termine; luego doblen la hoja y mírenla al trasluz.',
  },
  habits: {
    slid: 'Copia la figura al otro lado de la línea sin voltearla.',
    'wrong-distance': 'Voltea bien la figura, pero la pone muy cerca o muy lejos de la línea.',
    'ignored-slant': 'Voltea la figura de lado o de cabeza, aunque la línea esté inclinada.',
  },
  mistakes: {
    slid: {
      name: 'Deslizó sin voltear',
      child: 'Tu figura se deslizó sin voltearse. Al doblar, queda al revés.',
      tip: 'Ponga un espejo junto al dibujo de una bandera. Pregunte hacia dónde apunta la del espejo.',
    },
    'wrong-distance': {
      name: 'Volteó, pero en otro lugar',
      child: 'Bien volteada, pero en otro lugar. Cuenta los saltos hasta el río.',
      tip: 'Cuenten los cuadros de una esquina a la línea, y otros tantos al otro lado.',
    },
    'ignored-slant': {
      name: 'No vio la inclinación',
      child: 'Este río está inclinado. Cada esquina debe cruzarlo de frente.',
      tip: 'Giren la hoja hasta que la línea quede vertical, y entonces dibujen el reflejo.',
    },
  },
  prompt: 'Construye su reflejo al otro lado del río',
  onPaper: 'Dibuja su reflejo al otro lado de la línea',
  drawn: (corners, from, to) => `Una figura tiene esquinas en ${corners}. El río va de ${from} a ${to}.`,
  nudge: 'Cuenta los saltos de una esquina al río. Da otros tantos después.',
  matched: '¡Al doblar por el río, cada esquina cae sobre su gemela!',
  worked: 'Cada esquina cruza de frente y queda igual de lejos del río.',
  askew: 'Bien volteada, pero en otro lugar. Cada esquina cruza de frente.',
  missed: (count) =>
    plural(count, {
      one: 'Al doblar, # esquina no cae sobre su gemela.',
      other: 'Al doblar, # esquinas no caen sobre sus gemelas.',
    }),
  why: [
    'El río es un eje de simetría, como un espejo.',
    'Una esquina y su gemela están frente a frente, a la misma distancia del río.',
    'Una esquina que toca el río se queda donde está.',
  ],
});
