import type { TerminalWords } from '../en/terminal.ts';
import type { Catalogue } from '../format.ts';
import { commandWords } from './command.ts';

export const words: Catalogue<TerminalWords> = (format) => ({
  verbs: { help: 'ayuda', hint: 'pista', quit: 'salir' },
  orders: 'Siempre puedes escribir ayuda, pista o salir.',
  leaving: 'Escribe salir para irte.',
  ambiguous: (choices) => `¿Quieres decir ${format.list(choices, 'disjunction')}? Escribe más letras.`,
  tooLong: 'Esa línea es demasiado larga.',
  confirm: { yes: 'sí', no: 'no', help: 'Escribe sí o no. Enter es sí.' },
  pause: 'Pulsa Enter',
  hintWarning: {
    title: '¿Quieres una pista?',
    about: 'Las pistas ayudan a aprender. Una partida con pistas no entra en los récords.',
  },
  moreHint: 'Escribe pista otra vez para saber más.',
  menu: {
    welcome: '¡Hola! ¿A qué jugamos?',
    label: 'Elige un juego',
    help: (games) => `Escribe un número del 1 al ${games}, o el nombre de un juego.`,
  },
  namesakes: '¿Alguien tiene tus mismas iniciales? Añade un animal, como JS búho.',
  welcome: (player) => `¡Hola, ${player}!`,
  welcomeBack: (player) => `¡Hola de nuevo, ${player}!`,
  difficultyHelp: (usual) => `Escribe 1, 2 o 3, o un nombre de la lista. Enter elige ${usual}.`,
  resume: {
    ask: '¿Seguir jugando?',
    resumed: 'Sigues con tu partida guardada. Para empezar de nuevo, añade --new.',
    ended: (score) => `Esta partida es nueva. La anterior termina con una puntuación de ${format.number(score)}.`,
  },
  score: (score) => `Puntos: ${format.number(score)}`,
  outOf: (count, most) => `${format.number(count)} de ${format.number(most)}`,
  unranked: {
    hints: 'Usaste una pista, así que esta partida no entra en los récords.',
    'chosen-seed': 'Esta partida tenía una semilla elegida, así que no entra en los récords.',
  },
  playAgain: '¿Jugar otra vez?',
  saved: 'Tu partida está guardada. Puedes seguir la próxima vez.',
  goodbye: '¡Hasta el próximo recreo!',
  troubles: {
    'not-saving': (path) => `Puedes jugar, pero no se está guardando nada: no se puede escribir en ${path}`,
    newer: (path) => `Un archivo guardado es de una versión más nueva, y queda como estaba: ${path}`,
    unreadable: (path) => `Un archivo guardado no se pudo leer, y queda como estaba: ${path}`,
    'set-aside': (path) => `Un archivo guardado estaba dañado. Queda apartado en ${path}`,
  },
  backup: {
    yesOrNo: 'Escribe sí o no. Enter es no.',
    takenForTwo: 'Sin --same-child yes, se guardan como dos personas.',
    exists: (file) => `${file} ya existe. Elige otro nombre.`,
    unwritable: (file) => `No se pudo escribir ${file}. Comprueba que su carpeta existe.`,
  },
  usage: {
    game: (typed, choices) => `No existe el juego "${typed}". Los juegos son ${choices}.`,
    difficulty: (typed, choices) => `No existe la dificultad "${typed}". Las opciones son ${choices}.`,
    seed: (most) => `Una semilla tiene como máximo ${format.number(most)} caracteres.`,
    onlyFor: (flag, game) => `${flag} solo sirve con el juego ${game}.`,
    value: (flag, typed, about) => `${flag} no puede ser "${typed}". Acepta ${about}.`,
  },
  help: commandWords,
});
