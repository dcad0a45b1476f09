import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LessonEntry } from '../../../../classroom/answers.ts';
import type { Assignment } from '../../../../classroom/requests.ts';
import { ask } from '../../../platform/http.ts';
import { useWords } from '../context.ts';
import { Check } from '../parts/fields.tsx';
import type { Room } from '../useClass.ts';
import { withGroups } from './groups.ts';
import { afresh } from './tasks.ts';

interface Assigning {
  /** What assigning does to the lesson and the groups, where there is a choice. */
  choices: JSX.Element;
  /** Null lets pupils choose. */
  assign(assignment: Assignment | null): Promise<void>;
}

/** A task on a new day starts a new lesson. A grid with today's work on it is cleared only if she asks. */
export function useAssigning({ view, pupils, secret, change }: Room): Assigning {
  const all = useWords();
  const words = all.assign;
  const isToday = (time: number): boolean => new Date(time).toDateString() === new Date(view.server.now).toDateString();
  const played = pupils.flatMap(({ place }) => place?.at ?? []);
  const isInUse = played.some(isToday);
  const [wantsNew, setWantsNew] = useState<boolean>();
  const [keepsGroups, setKeepsGroups] = useState(true);
  const groups = view.assignment?.groups ?? [];
  const isNew = wantsNew ?? !isInUse;

  /** A lesson in which nobody has played will do, unless it has another day's date. */
  async function needsLesson(): Promise<boolean> {
    if (played.length > 0) return isNew;
    const lessons = await ask<LessonEntry[]>(secret, 'GET', 'class/lessons');
    return !isToday(lessons.at(-1)?.startedAt ?? 0);
  }

  return {
    choices: (
      <div class="teach-choices">
        {played.length > 0 && (
          <Check checked={isNew} onChange={setWantsNew}>
            {isInUse ? words.clearsGrid : words.newLesson}
          </Check>
        )}
        {groups.length > 0 && (
          <Check checked={keepsGroups} onChange={setKeepsGroups}>
            {words.keepGroups(groups.length)}
          </Check>
        )}
      </div>
    ),
    async assign(assignment) {
      const starts = await needsLesson();
      if (starts) await change('POST', '/lesson');
      const kept = keepsGroups ? groups.map((group) => (starts ? afresh(group, all) : group)) : [];
      await change('PATCH', '', { assignment: withGroups(assignment, kept) });
    },
  };
}
