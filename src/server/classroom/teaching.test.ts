import { expect, test } from 'vitest';
import { streamsOf } from '../../engine/random.ts';
import { numberPuzzles } from '../../games/number-cruncher/puzzles/game.ts';
import { assess } from '../../index.ts';
import { playSet } from '../../play/puzzles/testing/checks.ts';
import { onBothDatabases, serve } from './testing/databases.ts';
import { geoboard, RECTANGLE, RHOMBUS, SQUARE, TRIANGLE } from './testing/moves.ts';

const MIDDLE = { game: 'number-puzzles', options: { skills: ['middle'] }, seed: 'monday' };
const answer = (given) => ({ type: 'answer', answer: given });
const halvesTheTop = ({ session, puzzle }) => session.view.tries === 0 && answer(puzzle.high / 2);
const setOf = (seed, child, options = {}) =>
  playSet(numberPuzzles, seed, { ...MIDDLE.options, ...options }, child).toJSON();
const upload = (run, from = 0, to = undefined, startedAt = 1000) => ({
  startedAt,
  from,
  run: { ...run, moves: run.moves.slice(from, to) },
});

onBothDatabases((newEnv) => {
  async function lesson(...names) {
    const { client, classroom } = await serve(await newEnv());
    const group = await client.newClass(...names);
    const teach = (route, body) => client.ask(group.teacherKey, route, body);
    const refusal = async (route, body) => {
      const response = await client.send(group.teacherKey, route, body);
      return `${response.status} ${(await response.json()).message}`;
    };
    return { client, classroom, group, pupils: group.pupils, teach, refusal };
  }

  test('a pupil gets their group’s task or else the class’s, and hears of no group', async () => {
    const { client, pupils, teach } = await lesson('Ana', 'Ben', 'Cy');
    const [ana, ben, cy] = pupils;
    const groups = [{ name: '<b>Owls</b>', pupils: [ana.id, cy.id], game: 'number-cruncher', options: { levels: 3 } }];
    await teach('PATCH class', {
      assignment: { ...MIDDLE, exceptions: { [ana.id]: 'hard', [ben.id]: 'medium' }, groups },
    });
    const views = await Promise.all([ana, ben].map(({ card }) => client.ask(card, 'GET pupil')));
    expect(views.map(({ task }) => task)).toEqual([
      { game: 'number-cruncher', seed: null, options: { difficulty: 'easy', levels: 3 } },
      { ...MIDDLE, options: { skills: ['middle'], difficulty: 'medium', count: 6 } },
    ]);
    expect(JSON.stringify(views)).not.toMatch(new RegExp(`Owls|${cy.id}`));
    const { assignment } = await teach(`DELETE class/pupils/${ana.id}`);
    expect(assignment.groups).toMatchObject([{ name: '<b>Owls</b>', pupils: [cy.id] }]);
    expect(JSON.stringify(await teach('GET class/export'))).not.toContain(ana.id);
  });

  test('a pupil in two groups, a stranger and a task that cannot be met are refused with the reason', async () => {
    const { client, pupils, teach, refusal } = await lesson('Ana');
    const [stranger] = (await client.newClass('Zed')).pupils;
    const group = (name, ids, options = MIDDLE.options) => ({ ...MIDDLE, name, pupils: ids, options });
    const refused = (...groups) => refusal('PATCH class', { paused: true, assignment: { ...MIDDLE, groups } });
    const ids = [pupils[0].id];
    expect(await refused(group('A', ids), group('B', ids))).toBe('400 Ana is in two groups: "A" and "B".');
    expect(await refused(group('A', [stranger.id]))).toBe('400 The group "A" has a pupil who is not in this class.');
    expect(await refused(group('A', ids, { skills: ['juggling'] }))).toMatch(
      /^400 .*group "A".*"juggling" is not a skill/,
    );
    expect(await refused(group(' ', ids))).toMatch(/^400 .*must not be blank/);
    expect(await teach('GET class')).toMatchObject({ assignment: null, paused: false });
  });

  test('Skills says what assess says, however the sets arrive, and after they are worked out again', async () => {
    const { client, classroom, pupils, teach } = await lesson('Ana', 'Ben', 'Cy');
    const random = streamsOf('skills')('child');
    const wavers = (asked) =>
      [halvesTheTop(asked), halvesTheTop(asked), { type: 'hint' }, answer(0), false][random.int(0, 4)];
    const anas = ['a', 'b', 'c'].map((seed) => setOf(seed, halvesTheTop));
    const bens = Array.from({ length: 8 }, (_, index) =>
      setOf(`${index}`, wavers, { difficulty: index % 3 ? 'easy' : 'hard' }),
    );
    // Ana's all say that they began at once. Ben's arrive out of order, and in two parts.
    for (const [index, run] of anas.entries()) await client.upload(pupils[0], `${9 - index}`, upload(run));
    for (const index of random.shuffle([...bens.keys()])) {
      for (const part of [
        [0, 3],
        [3, undefined],
      ])
        await client.upload(pupils[1], `${index}`, upload(bens[index], ...part, index));
    }
    const expected = [anas, bens, []].map((runs, index) => {
      const { standings, habits } = assess(runs);
      return { id: pupils[index].id, standings, habits };
    });
    const { pupils: found } = await teach('GET class/skills');
    expect(found).toMatchObject(expected);
    expect(found[0]).toMatchObject({
      habits: [{ skill: 'middle', mistake: 'half-of-top' }],
      evidence: { standings: [{ count: 0, of: 6 }], habits: [{ count: 8, of: 8 }] },
    });
    await classroom.database.write((queries) => queries.updateTable('pupils').set({ coaching: 'older' }).execute());
    await classroom.database.write((queries) => queries.updateTable('skills').set({ summary: 'spoilt' }).execute());
    expect((await teach('GET class/skills')).pupils).toEqual(found);
  });

  test('a pupil’s page sets their first answers beside their latest', async () => {
    const { client, pupils, teach } = await lesson('Ana');
    const sets = [setOf('a', halvesTheTop), setOf('b', halvesTheTop), setOf('c')];
    for (const [index, run] of sets.entries())
      await client.upload(pupils[0], `${index}`, upload(run, 0, undefined, index));
    const { standings, skills } = await teach(`GET class/pupils/${pupils[0].id}/skills`);
    const moves = (puzzles) => puzzles.flatMap(({ steps }) => steps.map(({ move }) => move));
    expect(standings).toEqual([{ skill: 'middle', difficulty: 'easy', standing: 'secure' }]);
    expect([moves(skills[0].first), moves(skills[0].latest).reverse()]).toEqual([sets[0].moves, sets[2].moves]);
  });

  test('the wall heaps each pupil’s first answer as it arrives, and names nobody', async () => {
    const { client, pupils, teach } = await lesson('Ana', 'Ben', 'Cy', 'Dee');
    const [right, wrong] = [setOf('monday'), setOf('monday', halvesTheTop)];
    const heaps = async () =>
      (await teach('GET class/wall')).questions.map(
        ({ number, heaps }) => `${number}: ${heaps.map(({ count, mistake }) => `${count} ${mistake}`)}`,
      );
    await client.upload(pupils[0], 'a', upload(wrong, 0, 1));
    expect(await heaps()).toEqual(['1: 1 half-of-top']);
    await client.upload(pupils[0], 'a', upload(wrong, 1, 3));
    await client.upload(pupils[0], 'again', upload(right, 0, 1, 2000));
    for (const [index, run] of [wrong, right, right].entries())
      await client.upload(pupils[index + 1], 'a', upload(run, 0, 1));
    await teach(`PATCH class/pupils/${pupils[3].id}`, { removed: true });
    expect(await heaps()).toEqual(['1: 2 half-of-top,1 null', '2: 1 half-of-top']);
    expect(JSON.stringify(await teach('GET class/wall'))).not.toMatch(
      new RegExp(pupils.flatMap(({ id, name }) => [id, name]).join('|')),
    );
  });

  test('each lesson keeps its task, its report and its wall, through a run that spans three', async () => {
    const { client, pupils, teach, refusal } = await lesson('Ana', 'Ben');
    await teach('PATCH class', { assignment: { game: 'geoboard-monkeys', options: {} } });
    await client.upload(pupils[0], 'a', geoboard([RECTANGLE]));
    await client.upload(pupils[1], 'a', geoboard([RHOMBUS, SQUARE]));
    const reports = [];
    for (const [from, move] of [SQUARE, TRIANGLE].entries()) {
      reports.push(await teach('GET class/report'));
      await teach('POST class/lesson');
      await client.upload(pupils[0], 'a', geoboard([move], from + 1));
    }
    await teach('PATCH class', { assignment: MIDDLE });
    expect(
      (await teach('GET class/lessons')).map(({ number, played, task }) => `${number} ${task.game} ${played}`),
    ).toEqual(['1 geoboard-monkeys 2', '2 geoboard-monkeys 1', '3 number-puzzles 1']);
    expect([await teach('GET class/report?lesson=1'), await teach('GET class/report?lesson=2')]).toEqual(reports);
    const rounds = async (number) =>
      (await teach(`GET class/wall?lesson=${number}`)).questions.map((each) => [each.number, each.heaps.length]);
    expect([await rounds(1), await rounds(2), await rounds(3)]).toEqual([[[1, 2]], [], [[2, 1]]]);
    expect(await refusal('GET class/wall?lesson=4')).toMatch(/^404/);
    expect(await refusal('GET class/report?lesson=x')).toMatch(/^400 .*"lesson"/);
  });
});
