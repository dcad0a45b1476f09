import type { ClassView, Problem, PupilCell, Receipt, TeacherLink } from '../../../classroom/answers.ts';
import type { Upload } from '../../../classroom/requests.ts';
import type { RunRecord } from '../../../play/record.ts';

export const STAFF_KEY: string = 'the-staff-key-of-these-tests';

export interface TestClass extends TeacherLink {
  code: string;
  pupils: PupilCell[];
}

/** Calls one server's API. A route is written as in the docs, such as `GET class`. */
export class Client {
  readonly url: string;
  private readonly headers: Record<string, string>;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    this.headers = headers;
  }

  /** The same server, called through a proxy that names this address. */
  via(address: string): Client {
    return new Client(this.url, { 'X-Forwarded-For': address });
  }

  send(secret: string | undefined, route: string, body?: unknown): Promise<Response> {
    const [method, path] = route.split(' ');
    const headers = { ...this.headers, ...(secret && { Authorization: `Bearer ${secret}` }) };
    return fetch(`${this.url}api/${path}`, {
      method,
      headers,
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  }

  /** The answer's body. Throws on a refusal. */
  async ask<Body>(secret: string, route: string, body?: unknown): Promise<Body> {
    const response = await this.send(secret, route, body);
    const text = await response.text();
    if (!response.ok) throw new Error(`${route}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }

  /** `ok`, or a refusal such as `404 not-found`. */
  async outcome(secret: string | undefined, route: string, body?: unknown): Promise<string> {
    const response = await this.send(secret, route, body);
    const text = await response.text();
    return response.ok ? 'ok' : `${response.status} ${(JSON.parse(text) as Problem).error}`;
  }

  async newClass(...names: string[]): Promise<TestClass> {
    const link = await this.ask<TeacherLink>(STAFF_KEY, 'POST classes', { name: 'Year 4' });
    const body = { pupils: names.map((name) => ({ name })) };
    const { code, pupils } = await this.ask<ClassView>(link.teacherKey, 'POST class/pupils', body);
    return { ...link, code, pupils };
  }

  upload({ card }: Pick<PupilCell, 'card'>, id: string, upload: Upload): Promise<Receipt> {
    return this.ask(card, `PUT pupil/runs/${id}`, upload);
  }

  /** Uploads, and gives the run as the server then holds it. */
  async stored(pupil: Pick<PupilCell, 'card'>, id: string, upload: Upload): Promise<RunRecord> {
    return this.ask(pupil.card, `GET pupil/runs/${(await this.upload(pupil, id, upload)).id}`);
  }

  async grid({ teacherKey }: TestClass): Promise<PupilCell[]> {
    return (await this.ask<ClassView>(teacherKey, 'GET class')).pupils;
  }

  /** All that a teacher can see of a class, but for the times that move by themselves. */
  async everything({ teacherKey }: TestClass): Promise<unknown[]> {
    const view = { ...(await this.ask<ClassView>(teacherKey, 'GET class')), server: null, expiresAt: null };
    return [view, await this.ask(teacherKey, 'GET class/report'), await this.ask(teacherKey, 'GET class/export')];
  }
}
