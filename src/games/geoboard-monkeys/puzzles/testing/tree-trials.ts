// Slow judges of the puzzles that are answered with trees. They work in angles and lengths, and share no code with the skills.

export const at = (text: string) =>
  text.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    return { x, y };
  });

const near = (a, b) => Math.abs(a - b) < 1e-6;
const has = (points, { x, y }) => points.some((point) => near(point.x, x) && near(point.y, y));
const areSame = (a, b) => a.length === b.length && b.every((point) => has(a, point));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The sides and angles of a polygon with no dent and no flat corner. Anything else has no sides. */
export function measured(points) {
  const [x, y] = [
    sum(points.map((point) => point.x)) / points.length,
    sum(points.map((point) => point.y)) / points.length,
  ];
  const ring = [...points].sort((a, b) => Math.atan2(a.y - y, a.x - x) - Math.atan2(b.y - y, b.x - x));
  const steps = ring.map((from, index) => [
    ring.at(index + 1 - ring.length).x - from.x,
    ring.at(index + 1 - ring.length).y - from.y,
  ]);
  const headings = steps.map(([across, up]) => (Math.atan2(up, across) * 180) / Math.PI);
  const turns = headings.map((heading, index) => (heading - headings.at(index - 1) + 720) % 360);
  const isConvex = turns.every((turn) => turn > 1e-6 && turn < 180 - 1e-6);
  return { sides: isConvex ? steps.map((step) => Math.hypot(...step)) : [], turns, headings };
}

export function isPlain(shape, points) {
  const { sides, turns } = measured(points);
  const rights = turns.filter((turn) => near(turn, 90)).length;
  const equalNeighbors = sides.filter((side, index) => near(side, sides.at(index - 1))).length;
  if (shape.endsWith('triangle'))
    return sides.length === 3 && (shape === 'right-triangle' ? rights : equalNeighbors) > 0;
  if (sides.length !== 4) return false;
  const pairs = [0, 1].filter((index) => near(turns[index] + turns[index + 1], 180)).length;
  const [a, b, c, d] = sides;
  return {
    square: rights === 4 && equalNeighbors === 4,
    rectangle: rights === 4 && equalNeighbors < 4,
    rhombus: rights < 4 && equalNeighbors === 4,
    parallelogram: pairs === 2 && rights < 4 && equalNeighbors < 4,
    trapezoid: pairs === 1,
    kite: ((near(a, b) && near(c, d)) || (near(b, c) && near(d, a))) && equalNeighbors < 4,
  }[shape];
}

function withRandomTrees(points, count, random) {
  const all = [...points];
  while (all.length < count) {
    const tree = { x: random.int(0, 10), y: random.int(0, 10) };
    if (!has(all, tree)) all.push(tree);
  }
  return all;
}

function mirrored({ x, y }, [from, to]) {
  const angle = 2 * Math.atan2(to.y - from.y, to.x - from.x) - Math.atan2(y - from.y, x - from.x);
  const length = Math.hypot(x - from.x, y - from.y);
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

export const treeTrials = {
  build: {
    isRight: ({ shape, pinned }, answer) => pinned.every((pin) => has(answer, pin)) && isPlain(shape, answer),
    guess: ({ shape, pinned }, random) => withRandomTrees(pinned, shape.endsWith('triangle') ? 3 : 4, random),
  },
  mirror: {
    isRight: ({ figure, line }, answer) =>
      areSame(
        answer,
        figure.map((point) => mirrored(point, line)),
      ),
    guess: ({ figure }, random) => withRandomTrees([], figure.length, random),
    first: ({ figure }) => figure,
  },
  area: {
    isRight({ shape, area, perimeter }, answer) {
      const { sides } = measured(answer);
      const isTriangle = shape === 'right-triangle';
      if (!isPlain(shape, answer) && (isTriangle || !isPlain('square', answer))) return false;
      const half = sum(sides) / 2;
      const built = isTriangle
        ? Math.sqrt(sides.reduce((product, side) => product * (half - side), half))
        : sides[0] * sides[1];
      return near(built, area ?? built) && near(2 * half, perimeter ?? 2 * half);
    },
    // Even a guesser builds the shape that is named.
    guess({ shape }, random) {
      const [x, y] = [random.int(1, 10), random.int(1, 10)];
      return at(`0,0 ${x},0 0,${y}${shape === 'rectangle' ? ` ${x},${y}` : ''}`);
    },
  },
  coordinates: {
    isRight: ({ points, by = { x: 0, y: 0 } }, answer) =>
      areSame(
        answer,
        points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })),
      ),
    guess: ({ points }, random) => withRandomTrees([], points.length, random),
  },
};
