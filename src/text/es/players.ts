import type { PlayersWords } from '../en/players.ts';
import type { Catalogue, Format } from '../format.ts';

function counts(format: Format, players: number, games: number): string {
  return format.list([
    format.plural(players, { one: '# jugador', other: '# jugadores' }),
    format.plural(games, { one: '# partida', other: '# partidas' }),
  ]);
}

export const words: Catalogue<PlayersWords> = (format) => ({
  title: '¿Quién juega?',
  nobody: 'Aún no hay jugadores. ¡Apúntate!',
  nowPlaying: (player) => `Ahora juega ${player}.`,
  add: 'Nuevo jugador',
  classCard: 'Tengo una tarjeta de clase',
  change: (player) => `Cambiar a ${player}`,
  form: {
    save: 'Guardar',
    taken: (player) => `Ya existe ${player}. Elige otro animal.`,
    saved: (player) => `Se guardó a ${player}.`,
  },
  remove: {
    button: 'Borrar',
    title: (player) => `¿Borrar a ${player}?`,
    about: (games) =>
      games === 0
        ? 'Este jugador aún no tiene partidas.'
        : format.plural(games, {
            one: 'También se borrará # partida, con sus puntos.',
            other: 'También se borrarán sus # partidas, con sus puntos.',
          }),
    final: 'No se puede deshacer.',
    keep: 'No borrar',
    confirm: 'Sí, borrar',
    done: (player) => `Se borró a ${player}.`,
    failed: 'Este dispositivo no pudo borrar al jugador. No ha cambiado nada.',
  },
  profile: {
    difficulty: 'Dificultad',
    played: 'Partidas',
    latest: 'Últimos puntos',
    best: 'Mejor marca',
    noneYet: 'Aún no',
  },
  keep: {
    title: 'Protege estas partidas',
    why: 'Este navegador puede borrar las partidas si le falta espacio, o tras un tiempo sin visitas.',
    install:
      'Instalar también ayuda: elige Instalar o Añadir a pantalla de inicio en el menú del navegador. En un iPad o un iPhone la app empieza vacía, así que restaura una copia en ella.',
  },
  backup: {
    title: 'Copia de seguridad',
    about: 'Las partidas solo se guardan en este dispositivo. Una copia las protege, o las lleva a otro.',
    merges: 'Restaurar añade a lo que ya hay. No borra nada.',
    save: 'Guardar una copia',
    restore: 'Restaurar una copia',
    saved: (file, players, games) => `Copia guardada en ${file}: ${counts(format, players, games)}.`,
    savedTooBig: 'Esta copia pasa de 20 MB, así que es demasiado grande para restaurarla.',
    restored: (players, games) =>
      players + games === 0
        ? 'Todo lo que hay en esa copia ya está aquí.'
        : `Copia restaurada: ${counts(format, players, games)}.`,
    sameChild: {
      ask: (player) => `${player} ya está aquí, y también en la copia. ¿Es la misma persona?`,
      yes: 'Sí, es la misma',
      no: 'No, son dos',
      cancel: 'Cancelar',
    },
    moved: (was, is) => `Quien era ${was} en la copia ahora es ${is}.`,
    damaged: (count) =>
      format.plural(count, {
        one: '# entrada está dañada o es de una versión más nueva. Se quedó fuera.',
        other: '# entradas están dañadas o son de una versión más nueva. Se quedaron fuera.',
      }),
    problems: {
      'too-big': (file) => `${file} es demasiado grande. Una copia ocupa 20 MB como mucho.`,
      empty: (file) => `${file} está vacío.`,
      'not-a-backup': (file) => `${file} no es una copia de Recess Arcade.`,
      'cut-off': (file) => `${file} está cortado o dañado. Prueba con otra copia.`,
      newer: (file) => `${file} es de una versión más nueva de Recess Arcade. Actualiza y vuelve a probar.`,
    },
    unreadable: (file) => `No se pudo abrir ${file}.`,
    notStored: 'El almacenamiento de este dispositivo está lleno o bloqueado.',
    unchanged: 'No ha cambiado nada.',
  },
});
