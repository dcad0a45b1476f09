import type { Catalogue, Format } from '../../../../../text/format.ts';

const sentences = ({ number, plural }: Format) => ({
  things: {
    present: (count: number) => plural(count, { one: '# present', other: '# presents' }),
    sock: (count: number) => plural(count, { one: '# sock', other: '# socks' }),
  },
  both: (presents: string, socks: string) => `${presents} and ${socks}`,
  holds: {
    sack: (things: string) => `The sack holds ${things}.`,
    wheel: (things: string) => `The wheel’s equal slices show ${things}.`,
    footprints: (things: string) => `Each footprint leads to one thing. They lead to ${things}.`,
  },
  linedUp: { sack: 'In the sack', wheel: 'On the wheel', footprints: 'The footprints' },
  tries: {
    sack: (count: number) => plural(count, { one: '# real draw', other: '# real draws' }),
    wheel: (count: number) => plural(count, { one: '# real spin', other: '# real spins' }),
    footprints: (count: number) => plural(count, { one: '# real trip', other: '# real trips' }),
  },
  gave: (tries: string, things: string) => `${tries} gave ${things}.`,
  fluke: 'The real tries missed the true chance. That is just luck!',
  wobble: 'Real tries come out a bit differently each time. Luck never changes the right answer.',
  chance: (wins: number, outOf: number) => `${number(wins)} out of ${number(outOf)}`,
  number: (count: number) => number(count),
  oneMore: (field: string) => `${field}: one more`,
  oneLess: (field: string) => `${field}: one less`,
  typed: {
    blank: 'Give a number first.',
    'not-a-number': 'Use digits, like 12.',
    decimal: 'Use a whole number, like 12.',
    negative: 'A count cannot be less than 0.',
  },
});

export type SackSentences = ReturnType<typeof sentences>;

export const sack: Catalogue<SackSentences> = sentences;
