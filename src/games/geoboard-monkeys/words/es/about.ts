import type { Format } from '../../../../text/format.ts';
import type { GameWords } from '../../../../text/game-words.ts';
import type { GeoboardTypes } from '../../rules/types.ts';

export function aboutFor(format: Format): Omit<GameWords<GeoboardTypes>, 'ending'> {
  return {
    name: 'Monos del Geoplano',
    story: ['Hay águilas arpías en la selva centroamericana.', '¡Esconde a los monos con campos de fuerza!'],
    help: [
      'Pon un mono en un árbol por cada esquina de la figura.',
      'Luego genera el campo de fuerza. Las figuras giradas o abolladas también valen.',
      'La figura correcta gana 100 bananas. Construye las 11 figuras para ganar.',
      'Si la figura está mal, el águila se lleva un mono. Si pierdes 5, se acaba el juego.',
      'El árbol (3, 4) está 3 a la derecha y 4 hacia arriba desde la esquina de abajo a la izquierda.',
    ],
    difficulties: {
      easy: { name: 'Historia', about: 'Construye donde quieras.' },
      medium: { name: 'Complicado', about: 'Dos monos están fijos.' },
      hard: { name: 'Experto', about: 'Acierta también el área.' },
    },
    refusals: {
      'too-few-monkeys': 'Un campo de fuerza necesita al menos 3 monos.',
      'too-many-monkeys': 'No tienes tantos monos.',
      'not-a-tree': 'Ahí no hay ningún árbol. Usa números enteros del 0 al 10.',
      'same-tree': 'En un árbol solo cabe un mono.',
      'pinned-missing': 'Los dos monos fijos tienen que estar en tu figura.',
      'too-many-retries': 'No quedan intentos gratis. Construye el tipo de figura que pide esta ronda.',
    },
    mistakes: {
      'corner-count': {
        name: 'Número de esquinas incorrecto',
        child: 'Cuenta las esquinas que necesita la figura. Usa un mono para cada una.',
        tip: 'Clasifiquen figuras recortadas tocando y contando sus vértices. Relacionen cada nombre con su número: tri 3, penta 5, hexa 6, octa 8.',
      },
      'flat-corner': {
        name: 'Una esquina que no gira',
        child: 'Un mono sobre un lado recto no es una esquina. El borde tiene que girar ahí.',
        tip: 'Recorran una figura marcada en el suelo y cuenten un vértice solo donde haya que girar.',
      },
      'not-parallel': {
        name: 'Lados no paralelos',
        child: 'Los lados paralelos van en la misma dirección, como las vías del tren.',
        tip: 'Pongan reglas sobre los lados opuestos para ver si se cruzarían. Luego comparen los pasos horizontales y verticales de cada lado.',
      },
      'unequal-sides': {
        name: 'Lados desiguales',
        child: 'Comprueba si los lados son iguales: cuenta en cada uno los pasos de lado y hacia arriba.',
        tip: 'Comparen los lados con una tira de papel. Cuenten espacios, no puntos, y vean que un paso en diagonal es más largo que uno recto.',
      },
      'no-right-angle': {
        name: 'Sin ángulo recto',
        child: 'Un ángulo recto es como la esquina de un libro, aunque esté girado.',
        tip: 'Comprueben cada ángulo con la esquina de una tarjeta. Luego giren la hoja y compruébenlo otra vez.',
      },
      'equal-sides': {
        name: 'Lados iguales en un triángulo escaleno',
        child: 'En un triángulo escaleno, los 3 lados tienen medidas distintas.',
        tip: 'Doblen triángulos de papel para buscar dos lados que coincidan, también en los que están girados.',
      },
      'special-case': {
        name: 'Un caso especial que la tarea descarta',
        child: 'Lee toda la tarea. Te dice qué figuras especiales no valen.',
        tip: 'Armen un cuadrado con cuatro pajitas e inclínenlo. Pregunten qué se mantiene y por qué deja de ser un cuadrado. Repitan con un rectángulo.',
      },
      'wrong-area': {
        name: 'Área incorrecta',
        child: 'El área es cuántos cuadrados caben dentro. Dos medios cuadrados hacen uno.',
        tip: 'Dibujen un rectángulo alrededor de la figura en papel cuadriculado y resten las partes que quedan fuera de ella.',
      },
    },
    skill: {
      name: 'Aciertos a la primera',
      about: 'Cuántas de las figuras difíciles salen al primer intento.',
    },
    levels: (count) => format.plural(count, { one: '# figura construida', other: '# figuras construidas' }),
  };
}
