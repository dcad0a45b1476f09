import type { Catalogue } from '../../../../../text/format.ts';
import type { EstimateSentences } from '../../puzzles/estimate.ts';

export const estimate: Catalogue<EstimateSentences> = ({ number }) => ({
  about: {
    name: 'Estimar',
    can: 'Coloca un número más o menos en su sitio en una recta sin marcas',
    atHome:
      'Los extremos de una mesa son 0 y 100. Por turnos, pongan una cuchara en un número, buscando antes la mitad.',
  },
  mistakes: {},

  prompt: (value) => `Lleva el vagón cerca del ${number(value)}.`,
  onPaper: (value) => `Dibuja una flecha donde va el ${number(value)}.`,
  describe: ({ from, to }) => `Una vía sin marcas va de ${number(from)} a ${number(to)}.`,
  wagon: 'El lugar del vagón en la vía',
  moveFirst: 'Primero arrastra el vagón, o usa las flechas.',
  landmarks: ['la salida', 'un cuarto de la vía', 'la mitad', 'tres cuartos de la vía', 'la meta'],
  stops: (last, next) => [
    `en ${last}`,
    `justo después de ${last}`,
    `bastante después de ${last}`,
    `entre ${last} y ${next}`,
    `acercándose a ${next}`,
    `justo antes de ${next}`,
  ],
  nudge: (value) => `¿Qué número va en la mitad? Busca el ${number(value)} desde ahí.`,
  parked: (answer, value) =>
    `Paraste en el ${number(answer)}. ${answer < value ? 'Avanza' : 'Retrocede'} para hallar el ${number(value)}.`,
  spotOn: (value) => `¡Justo en el ${number(value)}! Parada perfecta.`,
  close: (answer, value) => `Paraste en el ${number(answer)}. ¡Está cerca del ${number(value)}!`,
  belongs: (value, place) => `Aquí está el ${number(value)}: ${place}.`,
  halfway: (middle) => `En la mitad de esta vía está el ${number(middle)}.`,
  leeway: (leeway) => `Vale quedarse hasta a ${number(leeway)} de distancia, por cualquier lado.`,
});
