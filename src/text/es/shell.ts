import type { ShellWords } from '../en/shell.ts';
import type { Catalogue } from '../format.ts';

const animals: ShellWords['animals'] = {
  fox: 'Zorro',
  panda: 'Panda',
  frog: 'Rana',
  owl: 'Búho',
  tiger: 'Tigre',
  rabbit: 'Conejo',
  penguin: 'Pingüino',
  koala: 'Koala',
};

export const words: Catalogue<ShellWords> = (format) => ({
  arcade: 'Recess Arcade',
  number: (value) => format.number(value),
  animals,
  player: (initials, animal) => `${initials}, ${animals[animal]}`,
  bar: {
    home: 'Inicio',
    sound: 'Sonido',
    readAloud: 'Leer en voz alta',
    help: 'Ayuda',
    players: 'Jugadores',
    changePlayer: (player) => `${player}. ¿No eres tú?`,
  },
  close: 'Cerrar',
  back: 'Atrás',
  next: 'Siguiente',
  play: 'Jugar',
  start: 'Empezar',
  hint: 'Pista',
  notYou: '¿No eres tú?',
  help: {
    title: 'Cómo se juega',
    arcade: [
      'Pulsa el dibujo de un juego para jugar.',
      'Tu partida se guarda después de cada jugada.',
      'Pulsa la casa para volver al inicio.',
    ],
    language: 'Idioma',
    pictures: 'Dibujos',
    moving: 'Dibujos animados',
    still: 'Dibujos quietos',
    newGame: 'Empezar otra partida',
    done: 'Entendido',
  },
  initials: {
    title: '¿Quién juega?',
    label: 'Tus iniciales',
    about: 'Escribe 1, 2 o 3 letras de tu nombre.',
    animal: 'Tu animal',
    welcomeBack: (player) => `¡Hola de nuevo, ${player}! ¿No eres tú? Elige otro animal.`,
    problems: {
      blank: 'Escribe una letra. Prueba con la primera de tu nombre.',
      'not-letters': 'Usa solo letras, como A o JS.',
      'too-long': 'Son demasiadas letras. Usa 1, 2 o 3.',
      rude: 'Mejor elige otras letras. Prueba con solo 1 o 2.',
    },
  },
  difficulty: {
    title: 'Elige tu reto',
    assigned: 'Tu profe eligió esto',
    chosenSeed: 'Esta partida viene de un enlace. No entra en los récords.',
    badLink: 'Una parte del enlace estaba rota. ¡Aun así puedes jugar!',
  },
  resume: {
    title: 'Tienes una partida a medias',
    about: (score) => `Tu puntuación es ${format.number(score)}. Si empiezas otra, esta termina. Conservas tus puntos.`,
    linked: 'Este enlace abre otra partida.',
    keep: 'Seguir jugando',
    replace: 'Empezar otra',
  },
  hintWarning: {
    title: '¿Quieres una pista?',
    about: 'Las pistas ayudan a aprender. Una partida con pistas no entra en los récords.',
    yes: 'Dame una pista',
    no: 'Ahora no',
  },
  ending: {
    score: 'Tus puntos',
    playAgain: 'Jugar otra vez',
    challenge: 'Reta a alguien',
    tabs: 'Más sobre esta partida',
  },
  highScores: {
    title: 'Récords',
    titleFor: (difficulty) => `Récords: ${difficulty}`,
    empty: 'Aún no hay récords. ¿Quién pondrá el primero?',
    isNew: '¡Nuevo!',
    unranked: {
      hints: 'Usaste una pista, así que esta partida no entra en la lista.',
      'chosen-seed': 'Alguien eligió esta partida para ti, así que no entra en la lista.',
    },
  },
  refusals: {
    'invalid-move': 'Esa jugada no existe en este juego.',
    'game-over': 'Esta partida ya terminó.',
    'too-many-hints': 'No quedan más pistas en esta partida.',
  },
  notices: {
    'not-saving': 'Puedes jugar, pero tu partida no se está guardando en este dispositivo.',
    unreadable: 'Una partida guardada está dañada o es de una versión más nueva. No se ha borrado. Lo demás está aquí.',
    'other-tab': 'Seguiste jugando en otra pestaña. Aquí está tu partida más reciente.',
  },
  crash: {
    title: '¡Uy! Algo se rompió.',
    about: 'No es culpa tuya. Tus partidas guardadas están a salvo.',
    retry: 'Intentar de nuevo',
    home: 'Ir al inicio',
  },
});
