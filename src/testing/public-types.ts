import type * as Library from '../index.ts';

/** Has the compiler write a type out in full, in place of its name. A changed string sheds its union's name too. */
type Spelled<T> = T extends (...words: infer Arguments) => infer Answer
  ? (...words: Spelled<Arguments>) => Spelled<Answer>
  : T extends object
    ? { [Key in keyof T]: Spelled<T[Key]> }
    : T extends string
      ? `=${T}`
      : T;

declare function spelled<T>(): Spelled<T>;

type Game<Id extends Library.GameId> = {
  options: Library.Options<Id>;
  move: Library.Move<Id>;
  view: Library.View<Id>;
  event: Library.GameEvent<Id>;
  saved: Library.SavedRun<Id>;
  run: Library.Run<Id>;
};

export const games = spelled<{ [Id in Library.GameId]: Game<Id> }>();
export const assessment = spelled<Library.Assessment>();
export const judgeShape = spelled<typeof Library.judgeShape>();
export const heistOdds = spelled<typeof Library.heistOdds>();
