import { Hono } from 'hono';
import type { CodeView } from '../../../classroom/answers.ts';
import { joiningSchema, uploadSchema } from '../../../classroom/requests.ts';
import { readInitials } from '../../../players/initials.ts';
import type { Classroom } from '../classroom.ts';
import { found, Refusal } from '../refusal.ts';
import { addPupils, pupilViewOf } from '../store/pupils.ts';
import { findRun, recordOf, runsOf, summaryOf } from '../store/runs.ts';
import { bodyOf, idOf, onlyFor } from './request.ts';

export function pupilRoutes(classroom: Classroom): Hono {
  const { database, findCard, recounts, takeUpload } = classroom;
  const card = onlyFor(classroom, 'card');
  const classCode = onlyFor(classroom, 'class-code');
  const eitherCode = onlyFor(classroom, 'card', 'class-code');

  const whose = eitherCode(
    (holder): CodeView =>
      holder.kind === 'card' ? pupilViewOf(holder.pupil) : { holder: 'class-code', className: holder.class.name },
  );
  const join = classCode(async (holder, call) => {
    const { initials, animal } = await bodyOf(call, joiningSchema);
    const read = readInitials(initials);
    if ('problem' in read) throw new Refusal('bad-request', `The initials are refused: ${read.problem}`);
    const [code = ''] = await addPupils(database, holder.class.id, [{ name: read.initials, animal, joined: true }]);
    return pupilViewOf(found(await findCard(code), 'pupil'));
  });
  const view = card(({ pupil }) => pupilViewOf(pupil));
  const list = card(async ({ pupil }) => (await runsOf(database.read, pupil.id)).map(summaryOf));
  const download = card(async ({ pupil }, call) => {
    await recounts.ofPupil(pupil);
    return recordOf(database.read, found(await findRun(database.read, pupil.id, idOf(call)), 'run'));
  });
  const upload = card(async ({ pupil }, call) => takeUpload(pupil, idOf(call), await bodyOf(call, uploadSchema)));

  return new Hono()
    .get('/code', whose)
    .post('/join', join)
    .get('/pupil', view)
    .get('/pupil/runs', list)
    .get('/pupil/runs/:id', download)
    .put('/pupil/runs/:id', upload);
}
