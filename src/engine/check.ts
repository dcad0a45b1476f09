import * as v from 'valibot';

function describe(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (!path) return issue.message;
  if (issue.expected === 'never') return `"${path}" is unknown`;
  if (issue.input === undefined) return `"${path}" is missing`;
  return `"${path}": ${issue.message}`;
}

/** Returns what the schema makes of the input, or throws an error that names the first fault in `subject`. */
export function check<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, subject: string): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (!parsed.success) throw new Error(`${subject}: ${describe(parsed.issues[0])}`);
  return parsed.output;
}
