import type { Catalogue } from '../../../../../text/format.ts';
import type { LikelihoodSentences } from '../../en/puzzles/likelihood.ts';
import { cast } from '../cast.ts';

export const likelihood: Catalogue<LikelihoodSentences> = () => ({
  about: {
    name: '¿Es probable?',
    can: 'Dice si algo es imposible, poco probable, igual de probable, probable o seguro',
    atHome:
      'Meta 5 cucharas y 1 tenedor en una bolsa. Pregunte si es probable el tenedor. Saquen y devuelvan 12 veces.',
  },
  prompt: '¿Saldrá un regalo? Cuelga el saco.',
  onPaper: 'Saca una cosa sin mirar. ¿Saldrá un regalo?',
  nudge: '¿Qué hay más, regalos o calcetines?',
  words: {
    impossible: 'imposible',
    unlikely: 'poco probable',
    even: 'mitad y mitad',
    likely: 'probable',
    certain: 'seguro',
  },
  right: {
    impossible: 'No hay ningún regalo, así que es imposible sacar uno.',
    unlikely: 'Menos de la mitad son regalos. Es poco probable sacar uno.',
    even: 'Justo la mitad son regalos. Es tan probable como un calcetín.',
    likely: 'Más de la mitad son regalos, pero no todos. Es probable.',
    certain: 'Todos son regalos, así que es seguro sacar uno.',
  },
  wrong: {
    impossible: 'Imposible es nunca. ¡Pero de este saco puede salir un regalo!',
    unlikely: 'Poco probable es menos de la mitad. Mira dónde está la mitad.',
    even: 'Para mitad y mitad hacen falta tantos regalos como calcetines.',
    likely: 'Probable es más de la mitad. Mira dónde está la mitad.',
    certain: 'Seguro es siempre. ¡Pero de este saco puede salir un calcetín!',
  },
  noPresent: 'Lo poco probable aún puede pasar. ¿Ves algún regalo?',
  noSock: 'Si solo es probable, aún puede salir un calcetín. ¿Ves alguno?',
  why: `${cast.Thief} saca una cosa sin mirar. Todas tienen la misma probabilidad.`,
  mistakes: {
    'all-or-nothing': {
      name: 'Todo o nada',
      child: 'Lo poco probable puede pasar, y lo probable puede fallar.',
      tip: 'Esconda 1 pieza roja entre 5 azules. Saquen y devuelvan hasta que salga la roja. ¿Era imposible?',
    },
  },
  habits: { 'all-or-nothing': 'Llama imposible a lo poco probable, o seguro a lo probable' },
});
