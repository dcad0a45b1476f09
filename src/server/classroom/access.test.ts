import { expect, test } from 'vitest';
import type { ClassView, TeacherLink } from '../../classroom/answers.ts';
import { printCode } from '../../classroom/codes.ts';
import { classroomApp } from './app.ts';
import { freshCode, freshKey } from './secrets.ts';
import { STAFF_KEY } from './testing/client.ts';
import { onBothDatabases, serve } from './testing/databases.ts';
import { geoboard, RECTANGLE, SQUARE } from './testing/moves.ts';

/** Each route, who may call it, and a body that it takes. Those that end a secret come last. */
const ROUTES: [route: string, kinds: string[], body?: unknown][] = [
  ['GET classes', ['staff']],
  ['POST classes', ['staff'], { name: 'Year 5' }],
  ['GET code', ['card', 'class code']],
  ['POST join', ['class code'], { initials: 'js' }],
  ['GET pupil', ['card']],
  ['GET pupil/runs', ['card']],
  ['GET pupil/runs/:id', ['card']],
  ['PUT pupil/runs/:id', ['card'], geoboard([RECTANGLE, SQUARE])],
  ['GET class', ['teacher']],
  ['PATCH class', ['teacher'], { name: 'Renamed', paused: true }],
  ['POST class/pupils', ['teacher'], { pupils: [{ name: 'New' }] }],
  ['PATCH class/pupils/:id', ['teacher'], { name: 'Renamed' }],
  ['GET class/pupils/:id/attempt', ['teacher']],
  ['GET class/pupils/:id/skills', ['teacher']],
  ['GET class/report', ['teacher']],
  ['GET class/lessons', ['teacher']],
  ['GET class/skills', ['teacher']],
  ['GET class/wall', ['teacher']],
  ['GET class/export', ['teacher']],
  ['POST class/lesson', ['teacher']],
  ['POST class/code', ['teacher']],
  ['POST class/pupils/:id/card', ['teacher']],
  ['DELETE class/pupils/:id', ['teacher']],
  ['POST classes/:id/link', ['staff']],
  ['DELETE class', ['teacher']],
  ['DELETE classes/:id', ['staff']],
];

onBothDatabases((newEnv) => {
  async function school() {
    const running = await serve({ ...(await newEnv()), RECESS_PROXIES: '1' });
    const { client } = running;
    const openClass = async (run: string) => {
      const group = await client.newClass('Ana', 'Ben');
      await client.ask(group.teacherKey, 'PATCH class', { open: true });
      await client.upload(group.pupils[0], run, geoboard([RECTANGLE]));
      const secrets = { teacher: group.teacherKey, card: group.pupils[0].card, 'class code': group.code };
      return { ...group, secrets };
    };
    const [ours, theirs] = [await openClass('our-run'), await openClass('their-run')];
    const atOurs = (route: string) =>
      route
        .replace('classes/:id', `classes/${ours.id}`)
        .replace('pupils/:id', `pupils/${ours.pupils[0].id}`)
        .replace('runs/:id', 'runs/our-run');
    return { ...running, ours, theirs, atOurs };
  }

  test('the table of routes here is whole, and only health needs no secret', async () => {
    const { classroom, client } = await serve(await newEnv());
    const served = classroomApp(classroom).routes.filter(({ method, path }) => method !== 'ALL' && /^\/api/.test(path));
    expect(served.map(({ method, path }) => `${method} ${path.slice('/api/'.length)}`).sort()).toEqual(
      ['GET health', ...ROUTES.map(([route]) => route)].sort(),
    );
    expect(await client.outcome(undefined, 'GET health')).toBe('ok');
    expect(await client.outcome(STAFF_KEY, 'GET nothing')).toBe('404 not-found');
  });

  test('every route refuses every other holder, and the refusals change nothing', async () => {
    const { client, ours, theirs, atOurs } = await school();
    const shut = await client.newClass('Gone');
    await client.ask(shut.teacherKey, `PATCH class/pupils/${shut.pupils[0].id}`, { removed: true });
    const state = async () => [
      await client.ask(STAFF_KEY, 'GET classes'),
      ...(await Promise.all([ours, theirs, shut].map((group) => client.everything(group)))),
    ];
    const before = await state();
    const real = [['staff', STAFF_KEY], ...Object.entries(ours.secrets), ...Object.entries(theirs.secrets)];
    const barred = [
      ['card', shut.pupils[0].card, '403 removed'],
      ['class code', shut.code, '403 class-locked'],
    ];
    for (const [index, [route, kinds, body]] of ROUTES.entries()) {
      const outcome = (secret?: string) => client.via(`192.0.2.${index}`).outcome(secret, atOurs(route), body);
      for (const secret of [undefined, freshCode(), freshKey(), ours.id, ours.pupils[0].id]) {
        expect(await outcome(secret), route).toBe('401 unknown-secret');
      }
      for (const [kind, secret] of real.filter(([kind]) => !kinds.includes(kind))) {
        expect(await outcome(secret), `${route} as ${kind}`).toBe('403 not-allowed');
      }
      for (const [kind, secret, refusal] of barred) {
        expect(await outcome(secret), route).toBe(kinds.includes(kind) ? refusal : '403 not-allowed');
      }
    }
    expect(await state()).toEqual(before);
  });

  test("every route serves its own holders, and leaves another class's data alone", async () => {
    const { client, ours, theirs, atOurs } = await school();
    const before = await client.everything(theirs);
    const secrets: Record<string, string> = { ...ours.secrets, staff: STAFF_KEY };
    const spare = await client.newClass();
    for (const [route, kinds, body] of ROUTES) {
      for (const kind of kinds) {
        // Its teacher has deleted ours by then.
        const path = route === 'DELETE classes/:id' ? route.replace(':id', spare.id) : atOurs(route);
        const answer = await client.ask<Partial<TeacherLink>>(secrets[kind], path, body);
        if (route.endsWith('/link')) secrets.teacher = String(answer.teacherKey);
      }
    }
    expect(await client.outcome(secrets.teacher, 'GET class')).toBe('401 unknown-secret');
    expect(await client.everything(theirs)).toEqual(before);
  });

  test("another class's secrets neither read nor change this one, on any route", async () => {
    const { client, ours, theirs, atOurs } = await school();
    const before = await client.everything(ours);
    const secrets: Record<string, string> = theirs.secrets;
    for (const [route, kinds, body] of ROUTES) {
      for (const kind of kinds.filter((each) => each !== 'staff')) {
        const response = await client.send(secrets[kind], atOurs(route), body);
        // A run's id is its pupil's own, so that upload starts a run of theirs.
        expect(response.status === 404, route).toBe(route.includes(':id') && !route.startsWith('PUT'));
        expect(await response.text()).not.toMatch(new RegExp([ours.id, ours.code, ours.pupils[0].id].join('|')));
      }
    }
    expect(await client.everything(ours)).toEqual(before);
  });

  test("a card reads no classmate's run, and works however it is typed", async () => {
    const { client, ours } = await school();
    const [ana, ben] = ours.pupils;
    expect(await client.outcome(ben.card, 'GET pupil/runs/our-run')).toBe('404 not-found');
    expect(await client.ask(ben.card, 'GET pupil/runs')).toEqual([]);
    for (const typed of [printCode(ana.card).toLowerCase(), [...ana.card].join(' ')]) {
      expect(await client.ask(typed, 'GET code')).toMatchObject({ holder: 'card', name: 'Ana' });
    }
  });

  test('a new link, card or class code ends the old one, and links are stored hashed', async () => {
    const { client, classroom, ours } = await school();
    const { teacherKey } = await client.ask<TeacherLink>(STAFF_KEY, `POST classes/${ours.id}/link`);
    await client.ask(teacherKey, `POST class/pupils/${ours.pupils[0].id}/card`);
    const { code, pupils } = await client.ask<ClassView>(teacherKey, 'POST class/code');
    for (const old of Object.values(ours.secrets))
      expect(await client.outcome(old, 'GET code')).toBe('401 unknown-secret');
    expect(await client.ask(code, 'GET code')).toEqual({ holder: 'class-code', className: 'Year 4' });
    expect(await client.ask(pupils[0].card, 'GET pupil/runs')).toMatchObject([{ id: 'our-run', moves: 1 }]);
    const stored = JSON.stringify(await classroom.database.read.selectFrom('classes').selectAll().execute());
    expect(stored).toContain(ours.id);
    expect(stored).not.toContain(teacherKey);
  });

  test('a storm of wrong codes is limited by address, and locks nobody out', async () => {
    const { client, ours } = await school();
    // Whatever the caller puts before the proxy's own entry is ignored.
    const guess = (index: number) => client.via(`198.51.100.${index}, 192.0.2.1`).outcome(freshCode(), 'GET code');
    let guesses = 1;
    while (guesses < 250 && (await guess(guesses)) === '401 unknown-secret') guesses++;
    expect(guesses).toBeGreaterThan(30);
    expect(guesses).toBeLessThan(250);
    const sameSchool = client.via('192.0.2.1');
    for (const code of [ours.pupils[0].card, ours.pupils[1].card, ours.code]) {
      expect(await sameSchool.outcome(code, 'GET code')).toBe('ok');
    }
    expect(await sameSchool.outcome(ours.teacherKey, 'GET class')).toBe('ok');
    expect(await client.via('192.0.2.2').outcome(freshCode(), 'GET code')).toBe('401 unknown-secret');
  });
});
