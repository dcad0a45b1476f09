// Slow judges of the puzzles that are answered by picking pictures. They work in degrees, and share no code with the skills.

const near = (a, b) => Math.abs(a - b) < 1e-6;
const heading = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

export const degreesOf = ([a, corner, b]) => 180 - Math.abs(Math.abs(heading(corner, a) - heading(corner, b)) - 180);

/** Every name of an outline, by the most generous definitions. */
export function namesOf(ring) {
  const at = (index) => ring[index % ring.length];
  const sides = ring.map((from, index) => Math.hypot(at(index + 1).x - from.x, at(index + 1).y - from.y));
  const right = ring.filter((_, index) => near(degreesOf([at(index), at(index + 1), at(index + 2)]), 90)).length;
  const equal = (index) => near(sides[index], sides[(index + 1) % ring.length]);
  const parallel = [0, 1].filter((index) =>
    near(Math.abs(heading(at(index), at(index + 1)) - heading(at(index + 2), at(index + 3))), 180),
  ).length;
  const isIsosceles = [0, 1, 2].some(equal);
  const tests = {
    3: {
      triangle: true,
      'right-triangle': right > 0,
      'isosceles-triangle': isIsosceles,
      'scalene-triangle': !isIsosceles,
    },
    4: {
      square: right === 4 && equal(0),
      rectangle: right === 4,
      rhombus: [0, 1, 2].every(equal),
      parallelogram: parallel === 2,
      trapezoid: parallel > 0,
      kite: [0, 2].every(equal) || [1, 3].every(equal),
    },
    5: { pentagon: true },
    6: { hexagon: true },
    7: { heptagon: true },
    8: { octagon: true },
  };
  return Object.entries(tests[ring.length] ?? {}).flatMap(([name, holds]) => (holds ? name : []));
}

const picks = (items, answer, test) => items.every((item, index) => test(item) === answer.includes(index));
const some = (random) => [0, 1, 2, 3, 4, 5].filter(() => random.int(0, 1));

export const choiceTrials = {
  spot: {
    isRight: ({ shape, figures }, answer) => picks(figures, answer, (ring) => namesOf(ring).includes(shape)),
    guess: (_, random) => some(random),
    first: () => [0, 1],
  },
  angles: {
    isRight: ({ ask, angles }, answer) =>
      picks(angles, answer, (angle) => {
        const degrees = degreesOf(angle);
        if (ask === 'biggest') return angles.every((other) => degreesOf(other) <= degrees);
        return ask === (near(degrees, 90) ? 'right' : degrees < 90 ? 'acute' : 'obtuse');
      }),
    guess: ({ ask }, random) => (ask === 'biggest' ? [random.int(0, 5)] : some(random)),
    first: () => [0],
  },
};
