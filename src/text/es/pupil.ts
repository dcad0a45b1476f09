import type { PupilWords } from '../en/pupil.ts';
import type { Catalogue } from '../format.ts';

export const words: Catalogue<PupilWords> = () => ({
  title: 'Entra en tu clase',
  help: [
    'Escanea tu tarjeta o escribe su código.',
    '¿No tienes tarjeta? Escribe el código de clase que muestra tu profe.',
    'Tu tarjeta sirve en cualquier dispositivo. Sigues donde lo dejaste.',
  ],
  code: {
    label: 'Escribe tu código',
    about: 'Está en tu tarjeta o en la pantalla de tu profe.',
    looking: 'Buscando tu clase…',
  },
  join: 'Entrar',
  joinClass: (name) => `Entra en ${name}`,
  problems: {
    blank: 'Primero escribe tu código.',
    'not-a-code': 'Un código tiene 12 letras y números. Revísalos uno por uno.',
    unknown: 'Ese código no funciona. Revísalo o pregunta a tu profe.',
    removed: 'Ahora no estás en esta clase. Pregunta a tu profe.',
    'class-locked': 'Esta clase está cerrada. Pide a tu profe que la abra.',
    'class-full': 'Esta clase está llena. Díselo a tu profe.',
    offline: 'No podemos conectar con tu clase. Prueba otra vez en un momento.',
    'no-server': 'No hay ninguna clase en esta dirección. Revisa la dirección de tu tarjeta.',
  },
  hello: (name) => `¡Hola, ${name}!`,
  inClass: (name) => `Tu clase: ${name}`,
  myCode: { title: 'Mi propio código', about: 'Escríbelo en otro dispositivo para seguir jugando allí.' },
  task: {
    title: '¡Toca un juego nuevo!',
    setTitle: '¡Tocan retos nuevos!',
    label: 'De tu profe',
    picked: (game) => `Tu profe eligió ${game}.`,
    go: 'Vamos',
    later: 'Ahora no',
  },
  pause: {
    title: 'Es hora de escuchar',
    about: 'Tu profe puso el juego en pausa. El juego te espera.',
    over: 'Ya puedes seguir jugando.',
  },
  offline: 'Sin conexión. ¡Sigue jugando!',
  removed: 'Ahora no estás en la clase. Puedes seguir jugando.',
  oldCard: 'Tu tarjeta ya no funciona. Pide una nueva a tu profe.',
  newCard: 'Escribir otro código',
});
