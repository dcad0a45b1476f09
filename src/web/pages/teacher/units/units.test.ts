import { expect, test } from 'vitest';
import { Session } from '../../../../engine/session.ts';
import { gameOf } from '../../../../games/rules.ts';
import { lessonsIn, unitIds } from './units.ts';

const lessons = unitIds.flatMap((unit) => lessonsIn(unit).map((lesson) => [`${unit} ${lesson.name}`, lesson]));

test.each(lessons)('the starter and the task of %s can be met', (_, { starter, task }) => {
  for (const { game, options, seed } of [starter, task]) {
    const session = new Session(gameOf(game), seed ?? 'tuesday', options);
    for (let place = 0; place < options.count; place++) session.play(session.play({ type: 'hint' }).events[0].move);
    expect(session.result).toMatchObject({ helped: options.count, missed: 0 });
  }
});
