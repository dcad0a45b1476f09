import type { Catalogue } from '../../../../../text/format.ts';
import type { PlaceValueSentences } from '../../puzzles/place-value.ts';

export const placeValue: Catalogue<PlaceValueSentences> = ({ number, plural }) => ({
  about: {
    name: 'Valor posicional',
    can: 'Lee centenas, decenas y unidades como un solo número, aunque un lugar esté vacío o tenga diez o más',
    canAt: {
      easy: 'Lee centenas, decenas y unidades como un solo número, aunque un lugar esté vacío',
      medium: 'Lee números hasta los millares, con un lugar vacío o en otro orden',
    },
    atHome: 'Aten pajitas o fideos de diez en diez. Ponga atados y sueltos en cualquier orden, y pregunte cuántos hay.',
  },
  mistakes: {
    'dropped-zero': {
      name: 'Olvidar un cero',
      child: 'Un lugar vacío necesita un 0.',
      habit: 'Olvida el cero de un lugar vacío: 3 centenas y 5 unidades le dan 35.',
      tip: 'Dibujen columnas de centenas, decenas y unidades. Formen 35 y 305, y pregunte para qué sirve el 0.',
    },
    'wrong-order': {
      name: 'Escribir las cifras según aparecen',
      child: 'Empieza por lo más grande y acaba con las sueltas.',
      habit: 'Escribe las cantidades según aparecen: 4 unidades y 2 decenas le dan 42.',
      tip: 'Diga «4 unidades y 2 decenas», y pida que ordene objetos en columnas antes de escribir.',
    },
    'no-exchange': {
      name: 'No cambiar diez por uno',
      child: 'Diez de un tamaño forman uno del siguiente.',
      habit: 'Pone dos cifras en un lugar: 2 decenas y 14 unidades le dan 214.',
      tip: 'Cuenten 14 pajitas junto a 2 atados de diez. Hagan otro atado y vuelvan a contar.',
    },
    'added-counts': {
      name: 'Sumar los envases',
      child: 'Una caja trae muchas galletas. Cuenta lo de dentro.',
      habit: 'Cuenta cada caja o paquete como uno: 3 centenas y 5 unidades le dan 8.',
      tip: 'Abran un atado de diez y cuenten lo que trae. Luego cuenten atados en voz alta: diez, veinte, treinta.',
    },
  },

  prompt: '¿Cuántas galletas hay en total?',
  goods: ({ count, unit }) =>
    plural(
      count,
      {
        1000: { one: '# cajón', other: '# cajones' },
        100: { one: '# caja', other: '# cajas' },
        10: { one: '# paquete', other: '# paquetes' },
        1: { one: '# suelta', other: '# sueltas' },
      }[unit],
    ),
  sized: (goods, unit) => `${goods} de ${number(unit)}`,
  unpack: (goods) => `${goods}: mirar dentro`,
  holds: (one, ten) => `${one} trae ${ten}.`,
  nudge: 'Cuenta las galletas que hay en cada montón. Luego súmalas.',
  nothing: 'ninguna galleta',
  onlyMakes: (answer, goods) => `${number(answer)} es ${goods}.`,
  noneOf: {
    1000: 'No hay cajones.',
    100: 'No hay cajas. Un 0 guarda el lugar de las centenas.',
    10: 'No hay paquetes. Un 0 guarda el lugar de las decenas.',
    1: 'No hay sueltas. Un 0 guarda el lugar de las unidades.',
  },
  inOrder: 'Ordénalas: primero lo más grande, y al final las sueltas.',
  packInto: (ten, one) => `${ten} llenan ${one}. En cada lugar cabe una sola cifra.`,
  notOne: (one, unit) => `${one} no es 1 galleta. ¡Trae ${number(unit)}!`,
  compare: (answer, isTooFew) => `Formé tu ${number(answer)}. Así ${isTooFew ? 'faltan' : 'sobran'} galletas.`,
  total: (sum, total) => `${sum} son ${number(total)} galletas.`,
});
