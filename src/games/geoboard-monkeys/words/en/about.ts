import type { Format } from '../../../../text/format.ts';
import type { GameWords } from '../../../../text/game-words.ts';
import type { GeoboardTypes } from '../../rules/types.ts';

export function aboutFor(format: Format): Omit<GameWords<GeoboardTypes>, 'ending'> {
  return {
    name: 'Geoboard Monkeys',
    story: ['Harpy eagles hunt in Central America’s rainforest.', 'Hide the monkeys inside forcefields!'],
    help: [
      'Put one monkey on a tree at each corner of the shape.',
      'Then generate the forcefield. Tilted and dented shapes count too.',
      'The right shape wins 100 bananas. Build all 11 shapes to win.',
      'If the shape is wrong, the eagle takes a monkey. Lose 5 and the game ends.',
      'A tree at (3, 4) is 3 across and 4 up from the bottom left.',
    ],
    difficulties: {
      easy: { name: 'Story', about: 'Build anywhere.' },
      medium: { name: 'Tricky', about: 'Two monkeys stay put.' },
      hard: { name: 'Expert', about: 'Match the area too.' },
    },
    refusals: {
      'too-few-monkeys': 'A forcefield needs at least 3 monkeys.',
      'too-many-monkeys': 'You do not have that many monkeys.',
      'not-a-tree': 'There is no tree there. Use whole numbers from 0 to 10.',
      'same-tree': 'Only one monkey fits on a tree.',
      'pinned-missing': 'The two pinned monkeys must be in your shape.',
      'too-many-retries': 'There are no free tries left. Build the kind of shape that this round asks for.',
    },
    mistakes: {
      'corner-count': {
        name: 'Wrong number of corners',
        child: 'Count the corners that the shape needs. Use one monkey for each.',
        tip: 'Sort cut-out shapes by touching and counting their corners. Link each name to its number: tri 3, penta 5, hexa 6, octa 8.',
      },
      'flat-corner': {
        name: 'A corner that does not turn',
        child: 'A monkey on a straight side is not a corner. The side must turn there.',
        tip: 'Walk around a shape taped to the floor, and count a corner only where you have to turn.',
      },
      'not-parallel': {
        name: 'Sides not parallel',
        child: 'Parallel sides run the same way, like train tracks.',
        tip: 'Lay rulers along opposite sides to see whether they would meet. Then compare each side’s steps across and up.',
      },
      'unequal-sides': {
        name: 'Sides not equal',
        child: 'Check that sides are equal: count the steps across and up along each one.',
        tip: 'Compare sides with a strip of paper. Count gaps rather than dots, and show that a diagonal step is longer than a straight one.',
      },
      'no-right-angle': {
        name: 'No right angle',
        child: 'A right angle is like the corner of a book, even when it is tilted.',
        tip: 'Test each corner with the corner of a card. Then turn the page and test it again.',
      },
      'equal-sides': {
        name: 'Equal sides in a scalene triangle',
        child: 'In a scalene triangle, all 3 sides are different lengths.',
        tip: 'Fold paper triangles to look for two matching sides, including ones that are tilted.',
      },
      'special-case': {
        name: 'A special case that the task rules out',
        child: 'Read the whole task. It tells you which special shapes do not count.',
        tip: 'Make a square from four straws and push it over. Ask what stays the same, and what makes it stop being a square. Do the same with a rectangle.',
      },
      'wrong-area': {
        name: 'Wrong area',
        child: 'Area is how many squares fit inside. Two half squares make one.',
        tip: 'Draw a rectangle around the shape on squared paper, then take away the pieces outside the shape.',
      },
    },
    skill: {
      name: 'Right first time',
      about: 'How many of the harder shapes are built at the first try.',
    },
    levels: (count) => format.plural(count, { one: '# shape built', other: '# shapes built' }),
  };
}
