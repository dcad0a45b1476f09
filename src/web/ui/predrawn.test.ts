import { Fragment, h } from 'preact';
import { expect, test } from 'vitest';
import { predrawn } from './predrawn.tsx';

const Dot = ({ r }) => h('circle', { r });
const Pair = ({ children }) => h(Fragment, null, children, h(Dot, { r: 2 }));

test('components give way to their shapes, however deep', () => {
  expect(predrawn(h('g', { fill: 'red' }, h(Pair, null, h(Dot, { r: 1 })), false, 'words'))).toMatchObject({
    type: 'g',
    props: {
      fill: 'red',
      children: [
        { type: Fragment, props: { children: [1, 2].map((r) => ({ type: 'circle', props: { r } })) } },
        false,
        'words',
      ],
    },
  });
});

test('a live component is left to run where it is shown, around its predrawn children', () => {
  const Clip = Object.assign(() => expect.unreachable(), { live: true });
  expect(predrawn(h(Clip, { d: 'M0 0' }, h(Dot, { r: 1 })))).toMatchObject({
    type: Clip,
    props: { d: 'M0 0', children: { type: 'circle', props: { r: 1 } } },
  });
});
