import { Hono } from 'hono';
import type { SchoolView } from '../../../classroom/answers.ts';
import { newClassSchema } from '../../../classroom/requests.ts';
import type { Classroom } from '../classroom.ts';
import { createClass, listClasses, reissueLink } from '../store/classes.ts';
import { bodyOf, idOf, onlyFor } from './request.ts';

export function staffRoutes(classroom: Classroom): Hono {
  const { database } = classroom;
  const staff = onlyFor(classroom, 'staff');
  const list = staff(
    async (): Promise<SchoolView> => ({ address: classroom.address(), classes: await listClasses(database) }),
  );
  const create = staff(async (_, call) => createClass(database, (await bodyOf(call, newClassSchema)).name));
  const link = staff((_, call) => reissueLink(database, idOf(call)));
  return new Hono().get('/classes', list).post('/classes', create).post('/classes/:id/link', link);
}
