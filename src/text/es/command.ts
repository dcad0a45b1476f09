import type { CommandWords } from '../en/command.ts';

export const commandWords: CommandWords = {
  titles: { 'Usage:': 'Uso:', 'Options:': 'Opciones:', 'Commands:': 'Comandos:' },
  about: 'Juegos de matemáticas para niños. Sin comando, sirve los juegos y los abre en el navegador.',
  help: 'mostrar esta ayuda',
  helpFor: 'mostrar la ayuda de un comando',
  version: 'mostrar la versión',
  commands: {
    play: 'jugar en la terminal',
    scores: 'mostrar los récords de la terminal',
    backup: 'copiar los jugadores y las partidas de la terminal a un archivo nuevo',
    restore: 'añadir una copia de una terminal o de un navegador; no se borra nada',
    classroom: 'servir los juegos con el servidor de aula, en la red local',
    'classroom backup': 'copiar todas las clases a un archivo nuevo; el servidor puede seguir en marcha',
    'classroom restore': 'recuperar las clases de una copia',
    'class-list': 'mostrar los alumnos de una lista de clase: un nombre, un tabulador y un ID en cada línea',
    site: 'escribir los juegos como archivos estáticos, para cualquier alojamiento web',
  },
  options: {
    port: 'el puerto en el que escucha (por defecto: 4747, o uno libre)',
    host: (usual) => `la dirección en la que escucha (por defecto: ${usual})`,
    noOpen: 'no abrir el navegador',
    publicUrl: 'la dirección de las tarjetas de los alumnos (por defecto: la de este equipo)',
    class: 'recuperar solo esta clase, por su nombre o su id, sin tocar las demás',
    replace: 'sustituir lo que hay ahora, tras guardarlo en una copia de seguridad',
    plain: 'frases sin dibujos, para un lector de pantalla',
    language: 'en lugar del idioma del sistema',
    difficulty: 'easy, medium o hard, o el nombre que muestra el juego',
    initials: 'de una a tres letras',
    seed: 'la misma semilla da la misma partida; no entra en los récords',
    new: 'terminar la partida guardada, con sus puntos, y empezar otra',
    sameChild:
      'si un jugador del archivo es el de aquí con sus iniciales y su animal (por defecto: preguntar; no en un script)',
    profile: 'mostrar solo los puntos de este jugador: los últimos y los mejores',
  },
  play: (games) => `
Juegos: ${games}.
Sin juego, sale un menú. Siempre puedes escribir ayuda, pista o salir.

Con juego, dificultad e iniciales, solo lee jugadas, una por línea:
  recess play number-cruncher --difficulty easy --initials AB < jugadas.txt

Se guarda en tu carpeta de datos, o en RECESS_DATA_DIR. NO_COLOR quita el color.`,
  settings: `
Ajustes, desde el entorno:
  RECESS_DATA_DIR     la carpeta del archivo SQLite y de la clave del personal
  DATABASE_URL        una dirección postgres://, para usar PostgreSQL
  RECESS_STAFF_KEY    la clave del personal, en lugar de la creada al empezar
  RECESS_PROXIES      cuántos proxies hay delante del servidor (por defecto: 0)
  RECESS_KEEP_MONTHS  meses sin uso hasta avisar de que una clase se borrará
                      (por defecto: nunca)`,
};
