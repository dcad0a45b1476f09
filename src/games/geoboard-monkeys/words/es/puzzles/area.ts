import type { Format } from '../../../../../text/format.ts';
import type { AreaSentences } from '../../en/puzzles/area.ts';
import type { Terms } from '../../en/terms.ts';

export const areaSentences = ({ number }: Format, { a }: Terms): AreaSentences => ({
  about: {
    name: 'Área',
    can: 'Construye una figura con un área o un perímetro dados, y distingue una medida de la otra',
    canAt: {
      easy: 'Construye un rectángulo con un área dada',
    },
    atHome:
      'Formen rectángulos distintos con 12 galletas cuadradas. Cuenten los cuadros y luego los bordes de alrededor.',
  },
  habits: {
    'swapped-measures': 'Confunde el área, los cuadros de dentro, con el perímetro, la distancia alrededor.',
    'counted-trees': 'Cuenta los puntos de un lado y no los espacios, así que a cada lado le falta uno.',
    'forgot-to-halve': 'Multiplica dos lados del triángulo y olvida que es la mitad de ese rectángulo.',
  },
  mistakes: {
    'swapped-measures': {
      name: 'Confundió área y perímetro',
      child: 'El área son las baldosas de dentro. El perímetro, los pasos alrededor.',
      tip: 'Cubran un libro con notas adhesivas para ver su área. Rodéenlo con un hilo para ver su perímetro.',
    },
    'counted-trees': {
      name: 'Contó árboles, no espacios',
      child: 'Cuenta los espacios, no los árboles.',
      tip: 'Muestre cinco dedos y cuenten los espacios. Luego hagan lo mismo en el lado de una figura.',
    },
    'forgot-to-halve': {
      name: 'Olvidó la mitad',
      child: 'El triángulo es solo la mitad de su rectángulo.',
      tip: 'Corten un rectángulo de papel cuadriculado de esquina a esquina y pongan una mitad sobre la otra.',
    },
  },
  task: (shape, measures) => `Construye ${a(shape)} de ${measures}`,
  onPaper: (shape, measures) => `Dibuja ${a(shape)} de ${measures}`,
  area: (area) => `área\u00a0${number(area)}`,
  perimeter: (perimeter) => `perímetro\u00a0${perimeter}`,
  and: ' y ',
  board: 'Hay un paso entre árbol y árbol. Cuatro árboles rodean una baldosa.',
  nudges: {
    area: 'El área son las baldosas de dentro. Prueba con filas iguales.',
    perimeter: 'El perímetro son los pasos de una vuelta. Cuenta los espacios.',
    both: 'Busca rectángulos con esas baldosas. Luego cuenta los pasos alrededor.',
    triangle: 'Piensa en un rectángulo del doble de área. Tu triángulo es la mitad.',
  },
  rows: (rows, each) => `${rows} × ${each} son ${rows * each} baldosas dentro.`,
  round: (across, up) => `${across} + ${up} + ${across} + ${up} son ${2 * (across + up)} pasos alrededor.`,
  half: (area) => `La mitad de ${number(2 * area)} baldosas es ${number(area)}.`,
  has: (measures) => `Tiene ${measures}.`,
  hasNot: (measure, asked) => `Tiene ${measure}, no ${asked}.`,
  swappedForArea: (asked, area) => `${asked} son los pasos alrededor. El área va dentro: ${number(area)} baldosas.`,
  swappedForPerimeter: (asked, perimeter) =>
    `${asked} son las baldosas. El perímetro va alrededor: ${perimeter} pasos.`,
  trees: (measure) => `Tiene ${measure}. Cuenta los espacios, no los árboles.`,
  halved: (asked) => `El rectángulo entero tiene ${asked} baldosas. Tu triángulo es solo la mitad.`,
  why: ['El área cuenta las baldosas cuadradas de dentro.', 'El perímetro cuenta los pasos por el borde.'],
  whyRectangle: 'Un cuadrado también es un rectángulo.',
  whyTriangle: 'Dos de estos triángulos forman un rectángulo, así que uno tiene la mitad de su área.',
});
