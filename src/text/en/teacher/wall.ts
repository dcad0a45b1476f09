import type { Catalogue, Format } from '../../format.ts';

const catalogue = ({ number, plural, date }: Format) => {
  const answers = (count: number) => plural(count, { one: '# answer', other: '# answers' });
  const percent = (share: number) => number(share, { style: 'percent', maximumFractionDigits: 1 });
  return {
    wall: {
      title: 'The wall',
      lesson: 'Lesson',
      underWay: 'Under way',
      lessonOn: (place: number, time: number) => `${number(place)}: ${date(time)}`,
      waiting: 'First answers to puzzles and Geoboard rounds appear here as they come, with no names.',
      none: 'This game has no questions that a class shares. The wall is for puzzles and Geoboard rounds.',
      question: 'Question',
      version: 'Version',
      versionOf: (place: number, prompt: string, count: number) => `${number(place)} (${answers(count)}): ${prompt}`,
      allDiffer: 'Everyone had different puzzles. To compare answers, give everyone the same ones.',
      answers,
      share: (count: number, all: number) =>
        `${number(count)} of ${plural(all, { one: '# pupil', other: '# pupils' })}`,
      solution: (answer: string) => `A right answer: ${answer}`,
      pinTip: 'Press up to four to see them large.',
      full: 'Four are pinned. Take one down first.',
      pin: (answer: string) => `Pin: ${answer}`,
      pinned: 'Pinned answers',
      unpin: (letter: string) => `Take down ${letter}`,
      reveal: ['Show marks', 'Show verdict', 'Hide again'],
      revealOne: (action: string, letter: string) => `${action}: ${letter}`,
      right: 'Right',
      draws: 'The class’s draws',
      drawn: (wins: number, all: number) => `${number(wins)} wins in ${number(all)} (${percent(wins / all)})`,
      trueChance: 'The true chance',
      chance: (wins: number, all: number) => `${number(wins)} in ${number(all)} (${percent(wins / all)})`,
    },
    projector: {
      title: 'Projector and paper',
      about: 'Show any puzzle to the class, with nothing saved, or print it as a worksheet with answers.',
      open: 'Choose a skill',
      project: 'Projector',
      explore: 'Explore shapes',
      notSaved: 'Nothing is saved.',
      goTo: 'Go to…',
      again: 'Start again',
      over: 'That was the last puzzle.',
      badLink: 'That link asks for something that cannot be set.',
    },
    paper: {
      worksheet: 'Worksheet',
      answers: 'Answers',
      withAnswers: 'With the answer page',
      others: 'Other puzzles',
      print: 'Print',
      name: 'Name',
      date: 'Date',
      code: (seed: string) => `Sheet ${seed}`,
      manyAnswers: 'Where many answers are right, this page shows one.',
      setsOnly: 'Only a set of puzzles prints as a worksheet.',
      dots: 'Dot paper',
      kinds: { dots: 'Dots, 1 cm apart', large: '2 boards, 1 cm', small: '6 small boards' },
      trueSize: 'Print at 100%, not “Fit to page”, to keep the spacing true.',
    },
  };
};

export type WallWords = ReturnType<typeof catalogue>;
export const wall: Catalogue<WallWords> = catalogue;
