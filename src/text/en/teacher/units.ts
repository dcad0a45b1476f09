import type { Catalogue, Format } from '../../format.ts';

export interface LessonPlan {
  title: string;
  idea: string;
  starter: string;
  wall: string;
}

const shapes = ({ british }: Format) => ({
  name: 'Shapes',
  about: 'From “it looks like one” to checking sides and corners.',
  lessons: {
    turned: {
      title: 'A square on its corner is still a square',
      idea: 'A shape is named by its sides and corners, never by the way it stands. Children who have only met shapes sitting flat call a tilted square a diamond.',
      starter:
        'Hold up a paper square and turn it slowly. Ask: “When did it stop being a square?” Then show the puzzle. Take thumbs up or down on each outline, and ask what they checked.',
      wall: 'Pin a full answer beside one that left out the tilted shapes. Ask: “What could you do with the paper to change this person’s mind?”',
    },
    corners: {
      title: 'Smaller or bigger than a right angle?',
      idea: 'An angle is an amount of turn. An acute angle is less than a right angle, and an obtuse one is more. Long arms do not make it bigger.',
      starter:
        'Give everyone a torn-off corner of paper. Have them make a right angle with their arms, close it to acute and open it to obtuse. Show the puzzle, and let a child test the closest calls with the paper corner.',
      wall: 'Pin two answers that disagree about one angle. Ask: “If we fit our paper corner into it, will it cover an arm or leave a gap? What does that tell us?”',
    },
    families: {
      title: 'Is a square a rectangle?',
      idea: 'A shape can have more than one name. A rectangle needs four right angles and nothing more, so a square is a special rectangle. It has four equal sides, so it is a special rhombus too.',
      starter:
        'Ask: “Can something be a poodle and a dog?” Agree the rule for the shape in the puzzle, and write it up. Then test each outline against the rule alone, saving the squares for last.',
      wall: 'Pin an answer that took the special shapes beside one that left them out. Ask: “Which part of our rule does this shape break?” Wait until somebody says “none”.',
    },
    building: {
      title: 'Build it, and prove it',
      idea: 'To build a shape you have to use its rule. Sides that go the same distance across and the same distance up are equal and parallel, so counting trees is a proof.',
      starter:
        'Show the pinned corners. Pairs sketch the rest on dot paper, and one pair tells you where to put each monkey, in words only. Before you press Check, ask: “How do you know, without looking at it?”',
      wall: `Pin up to four different answers. Ask: “Can more than one be right? What is the same in all the right ones?” Have them count across and up before you reveal the marks.`,
    },
    mirror: {
      title: 'Flip it, don’t slide it',
      idea: 'Each corner of a reflection is straight across the mirror line from its twin, and just as far from it. What was nearest stays nearest, so the shape faces the other way.',
      starter:
        'Stand two children either side of a line on the floor, one as the other’s reflection. When one steps back, where does the other go? Then do the puzzle one corner at a time, counting to the river and on from it.',
      wall: 'Pin a reflection beside a shape that was slid, or put too close. Ask: “If we folded along the river, which would land on the first shape? Which corner gives it away?”',
    },
    area: {
      title: 'Inside, or all the way round?',
      idea: `Area counts the squares inside, and perimeter counts the steps ${british ? 'round' : 'around'} the edge. A side’s length is its gaps, which is one fewer than its trees.`,
      starter:
        'Draw a 3 by 4 rectangle. Ask: “I am thinking of 12, and my friend of 14. What did each of us count?” Show the puzzle, and agree which of the two it asks for before anyone builds.',
      wall: 'Pin two different answers. Ask: “What is the area of each, and its perimeter? Can two rectangles agree on one and differ on the other?”',
    },
  },
});

const numbers = () => ({
  name: 'Number',
  about: 'What digits are worth, and where numbers live on a line.',
  lessons: {
    zero: {
      title: 'Zero holds a place',
      idea: 'A digit’s place says what it counts. When there is none of a unit, a zero keeps the other digits in their places: 3 hundreds and 5 ones is 305, not 35.',
      starter:
        'Write 35, 305 and 350. Ask: “Zero is nothing, so are these all the same?” Show the puzzle. Everyone writes the number and holds it up, and then you ask which kind of pack is missing.',
      wall: 'Pin the right number beside one that lost its zero. Ask: “What would the robot have to pack to make each of these?”',
    },
    exchange: {
      title: 'Ten of these make one of those',
      idea: 'A place holds only one digit. Ten of any unit are exchanged for one of the next, so 2 hundreds and 13 tens is 330. Writing the counts side by side no longer works.',
      starter:
        'Ask: “Would you rather have 3 hundreds, or 2 hundreds and 13 tens?” Let pairs argue. Show the puzzle, and ask what could be packed into something bigger before anyone writes a digit.',
      wall: 'Pin the right number beside a much longer one. Ask: “Without working it out, which cannot be right? About how many are there?”',
    },
    gaps: {
      title: 'What is one gap worth?',
      idea: 'To read a scale, find how far it is from end to end and share that among the gaps. Then count on from the start, which is not always zero.',
      starter:
        'Draw a line from 200 to 300 with five gaps. Count along it in ones, and let the class stop you. Try tens, then twenties. Show the puzzle, and ask for the worth of one gap before the answer.',
      wall: 'Pin two different answers. Ask: “What did each person think one gap was worth? If we keep counting their way, do we land on the number at the end?”',
    },
    halfway: {
      title: 'Halfway between',
      idea: 'The middle is the same distance from both ends. Halve the gap, and add that to the lower end. Halving the top number works only when the line starts at zero.',
      starter:
        'Say: “Halfway from 0 to 80 is 40, so halfway from 60 to 80 must be 40 too.” Let them put you right, with a folded strip of paper. Then show the puzzle.',
      wall: 'Pin the right answer beside the commonest wrong one. Ask: “How far is each from the low end, and from the high end? Is it even between them?”',
    },
    about: {
      title: 'About where does it go?',
      idea: 'With no marks on a line, make your own: halfway first, and then the quarters. A good estimate comes from a landmark that you can name.',
      starter:
        'Two children hold a string, as 0 and 1,000. Peg 500, then 250 and 750. Ask where 600 goes, and why. Show the puzzle, and slide the wagon slowly until the class says stop.',
      wall: 'Pin the lowest answer and the highest. Ask: “Which side of halfway must it be? Which landmark would you give these two to help them?”',
    },
    commonest: {
      title: 'Which comes up most?',
      idea: 'The mode is the value that comes up most often. It need not be the biggest, and it is not the number of times that it came up.',
      starter:
        'Have the class line up by how many letters are in their first names. Ask: “Which line is longest? Is our mode the number of letters, or the number of children?” Show the puzzle, and stack it the same way.',
      wall: 'Pin the mode beside a wrong answer. Ask: “Each of these answers a good question about the numbers. What is each one’s question?”',
    },
  },
});

const chance = ({ british }: Format) => ({
  name: 'Chance',
  about: 'From “it might” to a fraction, and what luck can and cannot do.',
  lessons: {
    likely: {
      title: 'From impossible to certain',
      idea: 'Chance is a line, from impossible through even to certain. That two things can happen does not make them equally likely, and unlikely things do happen.',
      starter:
        'Say: “A giraffe will walk in today or it won’t, so it’s fifty-fifty.” Let them object. Make one wall impossible and the other certain, show the puzzle, and have them stand where the sack belongs.',
      wall: 'Pin two different answers. Ask: “What would have to be in the sack for each to be right?” Then look at the class’s draws together.',
    },
    counting: {
      title: 'Out of how many?',
      idea: 'A chance is the ways to win out of all the ways there are. With 2 presents and 3 socks it is 2 in 5, because the presents are part of the total.',
      starter:
        'Let the class watch you put 2 red cubes and 3 blue in a bag. Ask: “Is red 2 in 3, or 2 in 5? How many cubes could my hand touch?” Then show the puzzle.',
      wall: 'Pin the right chance beside one that sets presents against socks. Ask: “Draw the sack that each answer describes. Which is our sack?”',
    },
    wheels: {
      title: 'The same chance, in more slices',
      idea: '1 in 3 means one in every three. On a wheel of 12 slices that is 4, so equal fractions are equal chances.',
      starter: `Draw wheels of 4 and of 8 slices, and ${british ? 'colour' : 'color'} one slice of each. Ask: “Are these as good as each other? How can we make them so?” Show the puzzle, and split its slices into equal groups first.`,
      wall: 'Pin the right wheel beside a wrong one. Ask: “Should it be more than half painted, or less? What chance does the other wheel really have?”',
    },
    comparing: {
      title: 'More presents, or a better chance?',
      idea: 'The best sack has the biggest share of presents, which may not be the most presents or the fewest socks. Make the totals match, and then compare.',
      starter:
        'Offer two raffles: 2 winning tickets among 4, or 3 among 8. Vote, and then double the first. Show the puzzle, and ask which sack they can rule out first.',
      wall: 'Pin the two sacks that were picked most. Ask: “If both held the same number of things, how many presents would each have?”',
    },
    memory: {
      title: 'Does the sack remember?',
      idea: 'The next draw depends only on what is in the sack now. If things go back, a run of luck changes nothing. If they stay out, the chance changes.',
      starter:
        'Say: “I have tossed three heads, so tails is due.” Ask how the coin would know. Show the puzzle, and before any vote have someone say exactly what is in the sack now.',
      wall: 'Pin “the same” beside “more” or “less”. Ask: “Someone walks in who missed the earlier draws, and looks in the sack. What would they say the chance is?”',
    },
    predicting: {
      title: 'About how many, in the long run?',
      idea: 'A chance of 1 in 4 gives about 10 wins in 40 draws. One run is seldom exact, but the share of wins comes closer as the draws pile up.',
      starter:
        'Everyone predicts the heads in ten tosses, and tosses. Ask: “Were those who did not get five wrong to say five?” Add up the whole class. Then show the puzzle.',
      wall: 'Pin the commonest guesses, and then show the class’s draws together. Ask: “Why is our share of presents so near the chance, when many of our own runs were not?”',
    },
  },
});

const catalogue = (format: Format) => ({
  title: 'Ready units',
  about: 'Each lesson takes about twenty minutes: a starter on the projector, the task, and a question for the wall.',
  back: 'For teachers',
  allUnits: 'All units',
  next: 'Next lesson',
  place: (unit: string, place: number, count: number) =>
    `${unit}, lesson ${format.number(place)} of ${format.number(count)}`,
  idea: 'The idea',
  watchFor: (mistakes: readonly string[]) => `Watch for ${format.list(mistakes.map((name) => `“${name}”`))}.`,
  starter: 'Starter · 5 min',
  show: 'Show on the projector',
  task: 'Task · 10 min',
  assign: 'Assign this lesson',
  wall: 'At the wall · 5 min',
  all: { shapes: shapes(format), number: numbers(), chance: chance(format) },
});

export type UnitWords = ReturnType<typeof catalogue>;
export const units: Catalogue<UnitWords> = catalogue;
