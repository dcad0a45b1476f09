import type { Catalogue, Format } from '../format.ts';
import { summaryWords } from './skills-summary.ts';

const catalogue = (format: Format) => {
  const percent = (share: number) => format.number(share, { style: 'percent' });
  return {
    title: 'My progress',
    help: [
      'This page grows as you play.',
      'Each chart shows how you think, not how lucky you were.',
      'Show it to a grown-up, or print it.',
    ],
    asOf: (time: number) => `Recess Arcade, ${format.date(time)}`,
    print: 'Print',
    totals: {
      played: (count: number) => format.plural(count, { one: 'game played', other: 'games played' }),
      won: (count: number) => format.plural(count, { one: 'game won', other: 'games won' }),
      sets: (count: number) => format.plural(count, { one: 'set of puzzles', other: 'sets of puzzles' }),
    },
    skills: summaryWords(format),
    empty: {
      title: 'Your story starts here!',
      whose: 'Whose progress is it?',
      about: 'Play any game, and this page starts to fill up.',
      promises: { star: 'Stars and medals', chart: 'Charts of your skills', bulb: 'Tips just for you' },
    },
    notPlayed: 'Not played yet',
    replaying: 'Looking back at your games…',
    skipped: (count: number) =>
      format.plural(count, {
        one: '# game is damaged, or from a newer version. Only its score counts here.',
        other: '# games are damaged, or from a newer version. Only their scores count here.',
      }),
    chart: {
      percent,
      day: (time: number) => format.date(time, { month: 'short', day: 'numeric' }),
      values: (skills: readonly number[]) => `Skill, from first to latest: ${format.list(skills.map(percent))}.`,
      change: (first: number, latest: number) => `You started at ${percent(first)}. Now you are at ${percent(latest)}.`,
      single: (skill: number) => `You are at ${percent(skill)}. Play again to start a line!`,
      each: 'Each dot is one game.',
      grouped: 'Each dot is the average of one or more games in a row.',
      restsOn: (moves: number) => `That is from ${format.number(moves)} moves with no hint.`,
      restOn: (first: number, latest: number) =>
        `Those are from ${format.number(first)} and ${format.number(latest)} moves with no hint.`,
      tooFew: (moves: number, fewest: number) =>
        `Your chart needs ${fewest} moves that show this skill, with no hint. You have ${moves} so far.`,
    },
    advice: {
      commonest: 'Most common mistake',
      made: (mistake: string, times: number) =>
        `${mistake} (${format.plural(times, { one: '#\u00a0time', other: '#\u00a0times' })})`,
      none: 'None so far!',
      toTry: 'One thing to try with a grown-up',
      explain: 'Take turns to play. Before each move, say why you picked it.',
      playOn: 'Play a whole game together. Then come back for a tip.',
    },
  };
};

export type ProgressWords = ReturnType<typeof catalogue>;
export const words: Catalogue<ProgressWords> = catalogue;
