import type { Catalogue } from '../../../../../text/format.ts';
import type { NextDrawSentences } from '../../en/puzzles/next-draw.ts';

export const nextDraw: Catalogue<NextDrawSentences> = () => ({
  about: {
    name: '¿Y ahora?',
    can: 'Sabe que una racha solo cambia la siguiente probabilidad si no se devuelve lo sacado',
    atHome:
      'Lancen una moneda hasta que salgan 3 caras seguidas. Pregunte qué saldrá después y anótenlo. Háganlo 10 veces.',
  },
  putBack: (drawn) => `Sacó y devolvió ${drawn}. Ahora un regalo es…`,
  putBackOne: (drawn) => `Sacó ${drawn} y lo devolvió. Ahora un regalo es…`,
  keptOut: (drawn) => `Sacó y se quedó ${drawn}. Ahora un regalo es…`,
  describe: (things) => `Al principio el saco tenía ${things}. Compara el próximo intento con el primero.`,
  nudge: '¿Qué hay ahora en el saco? ¿Es lo mismo que al principio?',
  words: {
    impossible: 'imposible',
    less: 'menos probable',
    same: 'igual de probable',
    more: 'más probable',
    certain: 'seguro',
  },
  atFirst: 'Al principio',
  now: 'Ahora',
  wentBack: 'de vuelta',
  kept: 'fuera',
  right: {
    impossible: 'Ya no quedan regalos, así que es imposible sacar uno.',
    less: 'Menos regalos y los mismos calcetines: un regalo es menos probable.',
    same: 'El saco está igual que antes, y la probabilidad también.',
    more: 'Menos calcetines y los mismos regalos: un regalo es más probable.',
    certain: 'Ya no quedan calcetines, así que un regalo es seguro.',
  },
  wrong: {
    'it-is-due': 'El saco no va por turnos. Mira lo que tiene dentro.',
    'on-a-roll': 'El saco no recuerda las rachas. Mira lo que tiene dentro.',
    'forgot-what-went': 'Lo que se quedó ya no está en el saco. Mira qué queda.',
  },
  stillPresent: 'Imposible es nunca. ¡Pero aún puede salir un regalo!',
  stillSock: 'Seguro es siempre. ¡Pero aún puede salir un calcetín!',
  noPresent: 'Mira lo que queda. ¿Ves algún regalo?',
  noSock: 'Mira lo que queda. ¿Ves algún calcetín?',
  otherWay: 'Mira las dos filas. ¿La parte de regalos creció o se encogió?',
  why: (first, now) => `Al principio: ${first}. Ahora: ${now}. Solo importa lo que hay ahora en el saco.`,
  mistakes: {
    'it-is-due': {
      name: '«Ya toca»',
      child: 'Un saco no va por turnos.',
      tip: 'Tras una racha, vacíen la bolsa y cuenten. Pregunte qué ha cambiado y cómo podría saberlo la bolsa.',
    },
    'on-a-roll': {
      name: '«Está en racha»',
      child: 'Un saco no recuerda las rachas.',
      tip: 'Lancen una moneda. Tras cada 2 caras seguidas, anoten la siguiente. Saldrá cara solo la mitad de las veces, más o menos.',
    },
    'forgot-what-went': {
      name: 'Olvidó lo que salió',
      child: 'Lo que no vuelve cambia lo que queda.',
      tip: 'Ponga 3 uvas y 3 botones en un vaso. Cómanse cada uva que salga y pregunte la probabilidad de la siguiente.',
    },
  },
  habits: {
    'it-is-due': 'Cree que, tras una racha de una cosa, ya toca la otra',
    'on-a-roll': 'Cree que una racha de una cosa la hace más probable',
    'forgot-what-went': 'Cree que la probabilidad sigue igual aunque no se devuelva lo sacado',
  },
});
