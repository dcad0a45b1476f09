import type { Streams } from '../../../../engine/random.ts';

/** Streams whose every draw is decided by `draw`, which gives a place among `size` equally likely outcomes. */
export function riggedStreams(draw: (stream: string, size: number) => number): Streams {
  return (name) =>
    ({
      int: (min, max) => min + draw(name, max - min + 1),
      pick: (items) => items[draw(name, items.length)],
      shuffle: (items) => [...items],
    }) as ReturnType<Streams>;
}

/** Runs `work` once for every way that its random draws can fall, and gives each outcome with its probability. */
export function everyOutcome<Outcome>(work: (streams: Streams) => Outcome): [Outcome, number][] {
  const outcomes: [Outcome, number][] = [];
  const scripts: number[][] = [[]];
  for (const script of scripts) {
    const drawn: number[] = [];
    let ways = 1;
    const streams = riggedStreams((_, size) => {
      const place = script[drawn.length];
      if (place === undefined) for (let other = 1; other < size; other++) scripts.push([...drawn, other]);
      drawn.push(place ?? 0);
      ways *= size;
      return place ?? 0;
    });
    outcomes.push([work(streams), 1 / ways]);
  }
  return outcomes;
}
