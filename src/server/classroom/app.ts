import { type Context, Hono } from 'hono';
import type { Problem } from '../../classroom/answers.ts';
import { siteRoutes } from '../site.ts';
import type { Classroom } from './classroom.ts';
import { logFault } from './log.ts';
import { Refusal } from './refusal.ts';
import { pupilRoutes } from './routes/pupil.ts';
import { clientOf, limitBody } from './routes/request.ts';
import { staffRoutes } from './routes/staff.ts';
import { teacherRoutes } from './routes/teacher.ts';
import { reachNoter } from './store/reach.ts';

function answerError({ health }: Classroom, error: Error, call: Context): Response {
  if (!(error instanceof Refusal)) {
    logFault(error);
    health.noteFault();
  }
  const refusal =
    error instanceof Refusal ? error : new Refusal('unavailable', 'The server cannot do that now. Try again.');
  if (refusal.code === 'unknown-secret') call.header('WWW-Authenticate', 'Bearer');
  if (refusal.code === 'too-many-tries' || refusal.code === 'unavailable') call.header('Retry-After', '2');
  return call.json({ error: refusal.code, message: refusal.message } satisfies Problem, refusal.status);
}

function apiRoutes(classroom: Classroom): Hono {
  return new Hono()
    .use((call, next) => {
      call.header('Cache-Control', 'no-store');
      call.header('X-Content-Type-Options', 'nosniff');
      return classroom.ready().then(next);
    }, limitBody)
    .get('/health', async (call) => {
      await classroom.health.check();
      return call.json({ status: 'ok' });
    })
    .route('/', staffRoutes(classroom))
    .route('/', teacherRoutes(classroom))
    .route('/', pupilRoutes(classroom))
    .all('*', () => {
      throw new Refusal('not-found', 'There is no such route.');
    });
}

/** The arcade's pages, and the API under `api/`. */
export function classroomApp(classroom: Classroom): Hono {
  const noteReach = reachNoter(classroom);
  return new Hono()
    .use((call, next) => {
      // A load balancer's health check is not a pupil's device.
      if (call.req.path !== '/api/health') noteReach(clientOf(classroom, call)).catch(logFault);
      return next();
    })
    .route('/api', apiRoutes(classroom))
    .route('/', siteRoutes())
    .onError((error, call) => answerError(classroom, error, call));
}
