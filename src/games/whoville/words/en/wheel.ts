import type { WheelEvent } from '../../rules/heist/wheel.ts';
import { cast } from './cast.ts';

export const wheelNames: Record<WheelEvent, string> = {
  quiet: 'All is quiet',
  'who-hears': `${cast.Neighbor} hears a noise`,
  'max-barks': `${cast.dog} barks`,
  light: 'A light turns on',
  'present-falls': 'A present falls',
  trips: 'You trip but recover',
  snow: 'Snow muffles every step',
  snore: `${cast.Townsfolk} snore`,
  'finds-suit': 'You find a Santa Suit',
  'finds-sack': 'You find a Double Sack',
};

/** `#` is the house. */
export const wheelLines: Record<WheelEvent, string[]> = {
  quiet: [
    'All is quiet. You can hear a snowflake land.',
    'All is quiet. Even your tummy stops rumbling.',
    'All is quiet. A snowman stares, but he will never tell.',
    'All is quiet. An owl sees you and just yawns.',
  ],
  'who-hears': [
    `${cast.Neighbor} hears your knees creak. “Is that you, Grandma?”`,
    `${cast.Neighbor} hears you hiccup. “Do reindeer get hiccups?”`,
    `${cast.Neighbor} hears you sneeze. “Bless you! Wait… who was that?”`,
  ],
  'max-barks': [
    `${cast.dog} barks at a snowman. The snowman started it.`,
    `${cast.dog} barks at his own tail. It keeps following him!`,
    `You whisper, “Stay quiet!” ${cast.dog} barks to say yes.`,
    `${cast.dog} barks. He smells a sausage three streets away.`,
  ],
  light: [
    'A light turns on in house #. Someone wants a midnight pickle.',
    'A light turns on in house #. A teddy bear has gone missing.',
    'A light turns on in house #. The cat sat on the switch.',
    'A light turns on in house #. “Is it morning yet?”',
  ],
  'present-falls': [
    'A present falls. CRASH! Of course it is a drum kit.',
    'A present falls. HONK! Who wraps up a tuba?',
    'A present falls and starts to sing. It knows all the verses.',
  ],
  trips: [
    'You trip, spin twice and land on one toe. Ta-da!',
    'You trip on a candy cane, and turn it into a dance.',
    'You trip over your own feet, and catch yourself just in time.',
  ],
  snow: [
    'Fresh snow muffles your steps. It is like walking on marshmallows.',
    'Thick snow hides your tracks. Some goes down your neck.',
    'Soft snow hushes the street. You could tap dance, but you do not.',
  ],
  snore: [
    `${cast.Townsfolk} snore so hard that the chimneys wobble.`,
    `${cast.Townsfolk} snore like a hundred sleepy walruses.`,
    `${cast.Townsfolk} snore in tune. It is nearly a carol.`,
  ],
  'finds-suit': [
    'You find a Santa Suit on a clothesline. It nearly fits!',
    'You find a Santa Suit on a snowman. He will not mind.',
    'You find a Santa Suit. There are crumbs in the beard!',
  ],
  'finds-sack': [
    'You find a Double Sack. It only smells a little of turnips.',
    `You find a Double Sack. ${cast.dog} was asleep on it.`,
    'You find a Double Sack. Or is it a giant’s sock?',
  ],
};
