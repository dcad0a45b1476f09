import type { Classroom } from '../classroom.ts';
import { currentInterfaces, isOwnAddress } from '../network.ts';

const MINUTE_MS = 60_000;

/** Notes that the server's address works from another device. Which device it was is not kept. */
export function reachNoter(classroom: Classroom): (client: string) => Promise<void> {
  let noted = { address: '', reached_at: 0 };
  return async (client) => {
    if (isOwnAddress(client, currentInterfaces())) return;
    const row = { address: classroom.address(), reached_at: Date.now() };
    if (row.address === noted.address && row.reached_at - noted.reached_at < MINUTE_MS) return;
    noted = row;
    await classroom.ready();
    await classroom.database.write((queries) =>
      queries
        .insertInto('addresses')
        .values(row)
        .onConflict((conflict) => conflict.column('address').doUpdateSet({ reached_at: row.reached_at }))
        .execute(),
    );
  };
}

export async function reachedAt({ database }: Classroom, address: string): Promise<number | null> {
  const row = await database.read.selectFrom('addresses').selectAll().where('address', '=', address).executeTakeFirst();
  return row?.reached_at ?? null;
}
