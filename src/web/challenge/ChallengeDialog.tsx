import type { RunRecord } from '../../players/record.ts';

// Not written yet.
export function ChallengeDialog(_props: { words: object; record: RunRecord; onClose(): void }): null {
  return null;
}
