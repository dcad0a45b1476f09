import type { WheelEvent } from '../../rules/heist/wheel.ts';
import { cast } from './cast.ts';

export const wheelNames: Record<WheelEvent, string> = {
  quiet: 'Todo está en calma',
  'who-hears': `${cast.Neighbor} oye un ruido`,
  'max-barks': `${cast.dog} ladra`,
  light: 'Se enciende una luz',
  'present-falls': 'Se cae un regalo',
  trips: 'Tropiezas, pero no te caes',
  snow: 'La nieve apaga tus pasos',
  snore: `${cast.Townsfolk} roncan`,
  'finds-suit': 'Encuentras un Traje de Santa',
  'finds-sack': 'Encuentras un Saco Doble',
};

/** `#` is the house. */
export const wheelLines: Record<WheelEvent, string[]> = {
  quiet: [
    'Todo está en calma. Se oye caer un copo de nieve.',
    'Todo está en calma. Hasta tu barriga deja de rugir.',
    'Todo está en calma. Un muñeco de nieve te mira, pero no dirá nada.',
    'Todo está en calma. Un búho te ve y solo bosteza.',
  ],
  'who-hears': [
    `${cast.Neighbor} oye crujir tus rodillas. «¿Eres tú, abuela?»`,
    `${cast.Neighbor} oye tu hipo. «¿A los renos les da hipo?»`,
    `${cast.Neighbor} te oye estornudar. «¡Salud! Espera… ¿quién fue?»`,
  ],
  'max-barks': [
    `${cast.dog} le ladra a un muñeco de nieve. Empezó el muñeco.`,
    `${cast.dog} le ladra a su cola. ¡No deja de seguirlo!`,
    `Susurras: «¡Silencio!». ${cast.dog} ladra para decir que sí.`,
    `${cast.dog} ladra. Huele una salchicha a tres calles.`,
  ],
  light: [
    'Se enciende una luz en la casa #. Alguien quiere un pepinillo.',
    'Se enciende una luz en la casa #. Se perdió un osito de peluche.',
    'Se enciende una luz en la casa #. El gato pisó el interruptor.',
    'Se enciende una luz en la casa #. «¿Ya es de día?»',
  ],
  'present-falls': [
    'Se cae un regalo. ¡CATAPLUM! Tenía que ser un tambor.',
    'Se cae un regalo. ¡TUUU! ¿Quién envuelve una tuba?',
    'Se cae un regalo y se pone a cantar. Se sabe toda la canción.',
  ],
  trips: [
    'Tropiezas, das dos vueltas y caes de puntillas. ¡Tachán!',
    'Tropiezas con un bastón de caramelo y lo conviertes en un baile.',
    'Tropiezas con tus propios pies y te salvas por un pelo.',
  ],
  snow: [
    'La nieve apaga tus pasos. Es como pisar algodón de azúcar.',
    'La nieve tapa tus huellas. Un poco se te cuela por el cuello.',
    'La nieve silencia la calle. Podrías zapatear, pero te aguantas.',
  ],
  snore: [
    `${cast.Townsfolk} roncan tanto que tiemblan las chimeneas.`,
    `${cast.Townsfolk} roncan como cien morsas dormilonas.`,
    `${cast.Townsfolk} roncan a coro. Casi es un villancico.`,
  ],
  'finds-suit': [
    'Encuentras un Traje de Santa en un tendedero. ¡Casi te queda bien!',
    'Encuentras un Traje de Santa en un muñeco de nieve. No le importará.',
    'Encuentras un Traje de Santa. ¡Hay migas en la barba!',
  ],
  'finds-sack': [
    'Encuentras un Saco Doble. Solo huele un poco a cebolla.',
    `Encuentras un Saco Doble. ${cast.dog} dormía encima.`,
    'Encuentras un Saco Doble. ¿O es el calcetín de un gigante?',
  ],
};
