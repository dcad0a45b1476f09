const names = {
  /** To begin a sentence. */
  Thief: 'The Grinch',
  thief: 'the Grinch',
  dog: 'Max',
  town: 'Whoville',
  /** One of the townsfolk, to begin a sentence. */
  Neighbor: 'A Who',
  Townsfolk: 'The Whos',
  heist: 'The Grinch’s Heist',
  watch: 'Whoville Watch',
};

/** Every name in both games. Change them here and every sentence follows. */
export const cast: typeof names = names;
