import type { Catalogue, Format } from '../../format.ts';

const catalogue = ({ number, plural, list }: Format) => {
  const puzzles = (count: number) => plural(count, { one: '# puzzle', other: '# puzzles' });
  return {
    assign: {
      title: 'Assign a task',
      learn: 'What to learn',
      aGame: 'A whole game',
      game: 'Game',
      difficulty: 'Difficulty',
      menus: {
        specialCases: {
          label: 'Special cases, such as a square for a rhombus',
          names: { retry: 'Explain, and ask again', accept: 'Count as right' },
        },
      } as Record<string, { label: string; names: Record<string, string> }>,
      skills: 'Skills',
      mixed: (count: number) => `The set mixes these ${number(count)} skills. Press one again to leave it out.`,
      shapes: 'Shapes',
      anyShape: 'Any',
      quadrilaterals: 'Quadrilaterals',
      strength: 'Strength',
      length: 'Length',
      puzzles,
      lasting: (count: number) => `${puzzles(count)}, about ${number(Math.ceil(count / 2))} min`,
      focus: 'Focus',
      noFocus: 'None',
      focusOn: (mistake: string) => `Focus: ${mistake}`,
      list: (names: readonly string[]) => list(names),
      problems: {
        noSkill: 'Choose at least one skill.',
        skills: (skill: string) => `“${skill}” is a set by itself. Leave out the other skills.`,
        shapes: (skill: string, shapes: readonly string[]) =>
          `“${skill}” has none of these shapes. Leave that skill out, or add ${list(shapes, 'disjunction')}.`,
        focus: (mistake: string, strength: string, hasShapes: boolean) =>
          `No ${strength} puzzle ${hasShapes ? 'with these shapes ' : ''}can show “${mistake}”. Change the strength${hasShapes ? ', the shapes' : ''} or the focus.`,
        other: 'These skills do not ask for a shape by name. Choose the skills again.',
      },
      sameSeed: 'Everyone gets the same puzzles and the same luck',
      samePuzzles: 'Everyone gets the same puzzles, to compare on the wall',
      exceptions: (count: number) => `Another difficulty for single pupils (${number(count)})`,
      likeClass: 'Like the class',
      newLesson: 'Start a new lesson',
      clearsGrid: 'Start a new lesson. This clears today’s grid, and keeps its report under All lessons.',
      keepGroups: (count: number) =>
        plural(count, { one: 'The group keeps its own task', other: 'The # groups keep their own tasks' }),
      tryIt: 'Try it as a pupil',
      worksheet: 'Worksheet',
      clear: 'Let pupils choose',
      send: 'Assign',
    },
    groups: {
      title: 'Groups',
      open: (count: number) => (count > 0 ? `Groups (${number(count)})` : 'Groups'),
      about: 'A group has its own task in place of the class’s. No pupil sees a group’s name, or who is in it.',
      add: 'New group',
      edit: 'Edit',
      editName: (name: string) => `Edit ${name}`,
      end: 'End',
      endName: (name: string) => `End ${name}`,
      name: 'Group’s name',
      numbered: (place: number) => `Group ${number(place)}`,
      pupils: 'Pupils',
      nobody: 'Choose at least one pupil.',
      taken: (pupil: string, group: string) => `${pupil} is already in “${group}”.`,
      onlyOne: 'A pupil can be in only one group.',
      move: 'Move to this group',
      save: 'Assign to the group',
    },
  };
};

export type AssignWords = ReturnType<typeof catalogue>;
export const assign: Catalogue<AssignWords> = catalogue;
