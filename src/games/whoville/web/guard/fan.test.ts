import { expect, test } from 'vitest';
import { curveOf, printsOn, sideOf } from './fan.ts';

test.each([3, 5, 7])('on a street of %i, every footprint lies on its own path, each below the last', (houses) => {
  for (let house = 1; house <= houses; house++) {
    const side = sideOf(house, houses);
    const drop = Number(curveOf(side).split(' ')[2]);
    for (let count = 0; count <= 10; count++) {
      const prints = printsOn(side, count);
      expect(prints).toHaveLength(count);
      for (const [index, { down, inward }] of prints.entries()) {
        const along = Math.sqrt(inward);
        expect(2 * along * (1 - along) * drop + inward).toBeCloseTo(down);
        expect(down).toBeGreaterThan(prints[index - 1]?.down ?? 0);
        expect(down).toBeLessThan(0.75);
      }
    }
  }
});
