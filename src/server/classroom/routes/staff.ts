import { Hono } from 'hono';
import type { SchoolView } from '../../../classroom/answers.ts';
import { newClassSchema } from '../../../classroom/requests.ts';
import type { Classroom } from '../classroom.ts';
import { createClass, deleteClass, listClasses, reissueLink } from '../store/classes.ts';
import { bodyOf, idOf, onlyFor } from './request.ts';

export function staffRoutes(classroom: Classroom): Hono {
  const { database, settings } = classroom;
  const staff = onlyFor(classroom, 'staff');
  const list = staff(
    async (): Promise<SchoolView> => ({
      address: classroom.address(),
      classes: await listClasses(database, settings.keepMonths),
    }),
  );
  const create = staff(async (_, call) => createClass(database, (await bodyOf(call, newClassSchema)).name));
  const link = staff((_, call) => reissueLink(database, idOf(call)));
  const erase = staff((_, call) => deleteClass(database, idOf(call)));
  return new Hono()
    .get('/classes', list)
    .post('/classes', create)
    .post('/classes/:id/link', link)
    .delete('/classes/:id', erase);
}
