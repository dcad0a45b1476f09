import type { Format } from '../../../../../text/format.ts';

const sentences = ({ plural }: Format) => ({
  about: {
    name: 'Mirror',
    can: 'Draws a shape’s reflection on the other side of a line',
    atHome: 'Draw half a picture up to a fold. Ask them to finish it, then fold and hold it to the light.',
  },
  habits: {
    slid: 'Copies the shape across the line without flipping it.',
    'wrong-distance': 'Flips the shape well, but puts it too near the line or too far from it.',
    'ignored-slant': 'Flips the shape sideways or upside down, even when the line is slanted.',
  },
  mistakes: {
    slid: {
      name: 'Slid, not flipped',
      child: 'Your shape slid, but it did not flip. Folded, it faces the wrong way.',
      tip: 'Stand a mirror beside a drawn flag. Ask which way the flag in the mirror points.',
    },
    'wrong-distance': {
      name: 'Flipped, in the wrong place',
      child: 'A good flip, in the wrong place. Count the jumps to the river.',
      tip: 'Count the squares from one corner to the line, then as many again on the other side.',
    },
    'ignored-slant': {
      name: 'Ignored the slant',
      child: 'This river is slanted. Each corner must cross it straight.',
      tip: 'Turn the paper until the line stands upright, and then draw the reflection.',
    },
  },
  prompt: 'Build its reflection across the river',
  onPaper: 'Draw its reflection across the dashed line',
  drawn: (corners: string, from: string, to: string) =>
    `A shape has corners at ${corners}. The river runs from ${from} to ${to}.`,
  nudge: 'Count a corner’s jumps to the river. Go as many past it.',
  matched: 'Fold along the river, and every corner lands on its twin!',
  worked: 'Each corner goes straight across, just as far past the river.',
  askew: 'A good flip, in the wrong place. Each corner goes straight across.',
  missed: (count: number) =>
    plural(count, { one: 'Fold it, and # corner misses its twin.', other: 'Fold it, and # corners miss their twins.' }),
  why: [
    'The river is a line of symmetry, like a mirror.',
    'A corner and its twin are the same distance from it, straight across.',
    'A corner on the river stays where it is.',
  ],
});

export type MirrorSentences = ReturnType<typeof sentences>;
export const mirrorSentences: (format: Format) => MirrorSentences = sentences;
