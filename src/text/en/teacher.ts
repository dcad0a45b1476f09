import type { ProblemCode } from '../../classroom/answers.ts';
import type { Catalogue, Format } from '../format.ts';
import { summaryWords } from './skills-summary.ts';
import { assign } from './teacher/assign.ts';
import { attempt } from './teacher/attempt.ts';
import { homework } from './teacher/homework.ts';
import { lesson } from './teacher/lesson.ts';
import { list } from './teacher/list.ts';
import { manage } from './teacher/manage.ts';
import { report } from './teacher/report.ts';
import { skills } from './teacher/skills.ts';
import { start } from './teacher/start.ts';
import { units } from './teacher/units.ts';
import { wall } from './teacher/wall.ts';

const troubles: Partial<Record<ProblemCode | 'offline' | 'no-server', string>> & { other: string } = {
  offline: 'The classroom server does not answer. Check that it is running, and try again.',
  unavailable: 'The server cannot reach its database. Try again in a moment.',
  'no-server': 'There is no classroom server at this address.',
  'unknown-secret': 'That link or key does not work. It may have been replaced, or its class deleted.',
  'too-many-tries': 'That link or key does not work. It may have been replaced, or its class deleted.',
  'not-allowed': 'That is not a teacher link or the staff key.',
  'not-found': 'That has been deleted.',
  'class-full': 'A class can have up to 500 pupils, counting those who were removed.',
  'bad-request': 'The server refused that. A name needs 1 to 100 characters.',
  other: 'The server refused that. Reload the page and try again.',
};

const catalogue = (format: Format) => ({
  title: 'For teachers',
  help: [
    'Make a class, add its pupils and print their cards.',
    'On the Lesson page, assign a task and watch. Press a pupil to see their last attempt. Units has ready lessons.',
    'Skills shows who understands what. One press gives the pupils who share a habit a set on it.',
    'A pupil is stuck after three mistakes in a row. Bad luck is never a mistake.',
    'The report names the commonest mistakes, each with one thing to try.',
    'Without a class, an assignment link opens the same game for everyone.',
  ],
  pages: 'This class’s pages',
  tabs: {
    lesson: 'Lesson',
    wall: 'Wall',
    skills: 'Skills',
    lessons: 'All lessons',
    units: 'Units',
    pupils: 'Pupils',
    cards: 'Cards',
    report: 'Report',
    settings: 'Settings',
  },
  allClasses: 'All classes',
  pause: {
    pause: 'Pause every screen',
    resume: 'Resume',
    paused: 'Paused',
    on: 'Every screen is paused.',
    over: 'The class can play again.',
  },
  oldLink: {
    title: 'This teacher link no longer works',
    about: 'It was replaced, or the class was deleted. Whoever has the staff key can make a new link.',
  },
  reconnecting: 'The classroom server does not answer. Pupils’ work waits on their devices. Trying again…',
  troubles,
  hideNames: 'Hide names',
  numbered: (place: number) => `Pupil ${format.number(place)}`,
  cancel: 'Cancel',
  done: 'Done',
  save: 'Save',
  saved: 'Saved.',
  copy: 'Copy',
  copied: 'Copied',
  ...start(format),
  ...lesson(format),
  ...assign(format),
  skills: skills(format),
  units: units(format),
  summary: summaryWords(format),
  ...manage(format),
  list: list(format),
  attempt: attempt(format),
  report: report(format),
  ...wall(format),
  homework: homework(format),
});

export type TeacherWords = ReturnType<typeof catalogue>;
export const words: Catalogue<TeacherWords> = catalogue;
