import { Refusal } from './refusal.ts';

const FREE_FAILURES = 30;
const MS_A_FAILURE = 100;
const LONGEST_WAIT_MS = 10_000;
const ADDRESSES_KEPT = 10_000;
const SECRETS_KEPT = 100_000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const tooMany = (): Refusal => new Refusal('too-many-tries', 'Too many wrong codes from this address. Check the code.');

/**
 * Slows guessing without locking anyone out. A school shares one address, so refusing every code from it would let
 * one child shut out the rest; refusing only wrong ones would slow no guesser. So after a burst of failures, the
 * address's answers wait in a line that each failure makes longer, and a right code gets in when its turn comes.
 */
export class SignIns {
  /** For each address, when its failures will have been forgotten. */
  private readonly clearAt = new Map<string, number>();
  /** Secrets that have got in, and so never wait: a lesson goes on whatever anyone else types. */
  private readonly admitted = new Set<string>();

  async succeed(address: string, secret: string): Promise<void> {
    if (this.admitted.has(secret)) return;
    const wait = this.waitOf(address);
    if (wait > LONGEST_WAIT_MS) throw tooMany();
    if (wait > 0) await sleep(wait);
    if (this.admitted.size >= SECRETS_KEPT) this.admitted.clear();
    this.admitted.add(secret);
  }

  async fail(address: string): Promise<never> {
    if (this.waitOf(address) > LONGEST_WAIT_MS) throw tooMany();
    const now = performance.now();
    const clearAt = Math.max(this.clearAt.get(address) ?? 0, now) + MS_A_FAILURE;
    // Set afresh, so that the map's first address is the one that failed longest ago.
    this.clearAt.delete(address);
    this.clearAt.set(address, clearAt);
    if (this.clearAt.size > ADDRESSES_KEPT) this.clearAt.delete(this.clearAt.keys().next().value as string);
    const wait = this.waitOf(address);
    if (wait <= 0) throw new Refusal('unknown-secret', 'This code or key is not known.');
    await sleep(wait);
    throw tooMany();
  }

  private waitOf(address: string): number {
    return (this.clearAt.get(address) ?? 0) - performance.now() - FREE_FAILURES * MS_A_FAILURE;
  }
}
