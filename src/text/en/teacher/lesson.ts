import type { Catalogue, Format } from '../../format.ts';

const catalogue = ({ number, plural, date }: Format) => ({
  lesson: {
    assigned: (game: string, difficulty: string) => `${game} · ${difficulty}`,
    free: 'Pupils choose their game',
    assign: 'Assign a task',
    change: 'Change task',
    codeOpen: 'Class code: open',
    codeLocked: 'Class code: locked',
    fresh: 'New lesson',
    freshAbout:
      'This clears the grid, and starts this lesson’s report afresh. The lesson so far stays under All lessons, with its report and its wall.',
    empty: 'No pupils yet',
    emptyAbout: 'Add their names and print cards, or open the class code and let them join with their initials.',
    grid: 'Each pupil’s place and latest mistake',
    states: { stuck: 'Stuck', won: 'Won', done: 'Done', lost: 'Ended', ready: 'Ready to play', away: 'Not joined yet' },
    begun: 'Just started',
    alone: (count: number, of: number) => `${number(count)} of ${number(of)} without help`,
    found: (count: number, of: number) => `${number(count)} of ${number(of)} found`,
    quiet: (minutes: number) => (minutes < 60 ? `quiet for ${number(minutes)} min` : 'not playing now'),
    earlier: (mistake: string) => `Earlier: ${mistake}`,
    isStuck: (name: string) => `${name} is stuck.`,
    counts: (played: number, all: number, stuck: number) =>
      `Played in this lesson: ${number(played)} of ${number(all)}. Stuck: ${number(stuck)}.`,
  },
  lessons: {
    name: (place: number) => `Lesson ${number(place)}`,
    underWay: 'under way',
    when: (time: number) => date(time, { dateStyle: 'full', timeStyle: 'short' }),
    dated: (place: number, time: number) => `Lesson ${number(place)}, ${date(time)}`,
    played: (count: number, all: number) => `${number(count)} of ${number(all)} played`,
    group: (name: string, count: number, task: string) =>
      `${name} (${plural(count, { one: '# pupil', other: '# pupils' })}): ${task}`,
  },
  code: {
    title: 'Join with the class code',
    qr: 'QR code for joining this class',
    goTo: 'Scan the square, or go to',
    type: 'and type',
    isOpen: (count: number) =>
      plural(count, {
        one: '# pupil is in the class. Lock it when all are in.',
        other: '# pupils are in the class. Lock it when all are in.',
      }),
    isLocked:
      'The class is locked, so nobody new can join. Cards still work. Open it to let pupils join with their initials.',
    open: 'Open the class',
    lock: 'Lock the class',
    replace: 'New code',
    replaceAbout: 'The old class code stops working. Pupils who have joined stay in the class.',
  },
  reach: {
    reached: (address: string, time: number) =>
      `Another device reached ${address} on ${date(time, { dateStyle: 'medium', timeStyle: 'short' })}.`,
    notYet: (address: string) => `No other device has reached ${address} yet. Try it on one before the lesson.`,
    loopback: (address: string) =>
      `${address} works on this computer only. Connect to the school’s network, or set --public-url.`,
  },
});

export type LessonWords = ReturnType<typeof catalogue>;
export const lesson: Catalogue<LessonWords> = catalogue;
