import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { readSetting, writeSetting } from '../../platform/storage/settings.ts';
import { clearLinks } from './homework/kept.ts';

export interface HeldClass {
  id: string;
  name: string;
  key: string;
}

/** The secrets that this browser holds. They are kept out of the address bar, which a projector shows. */
interface Keys {
  staff?: string;
  classes: HeldClass[];
}

const keysSchema = v.object({
  staff: v.optional(v.string()),
  classes: v.array(v.object({ id: v.string(), name: v.string(), key: v.string() })),
});

const stored = (otherwise: Keys): Keys => v.parse(v.fallback(keysSchema, otherwise), readSetting('teacher'));

export const keys: Signal<Keys> = signal(stored({ classes: [] }));

// Another tab may sign out, also while this one waits in the browser's history.
for (const event of ['storage', 'pageshow']) {
  addEventListener(event, () => {
    const held = stored(event === 'storage' ? { classes: [] } : keys.peek());
    if (JSON.stringify(held) !== JSON.stringify(keys.peek())) keys.value = held;
  });
}

/** Starts from storage, as another tab may have added a class. */
function change(update: (held: Keys) => Keys): void {
  keys.value = update(stored(keys.peek()));
  writeSetting('teacher', keys.peek());
}

export function keepStaffKey(staff: string | undefined): void {
  change((held) => ({ ...held, staff }));
}

export function keepClass({ id, name }: Pick<HeldClass, 'id' | 'name'>, key: string): void {
  change((held) => ({ ...held, classes: [...held.classes.filter((other) => other.id !== id), { id, name, key }] }));
}

export function renameClass({ id, name }: Pick<HeldClass, 'id' | 'name'>): void {
  change((held) => ({ ...held, classes: held.classes.map((each) => (each.id === id ? { ...each, name } : each)) }));
}

export function forgetClass(id: string): void {
  change((held) => ({ ...held, classes: held.classes.filter((other) => other.id !== id) }));
}

export function signOut(): void {
  change(() => ({ classes: [] }));
  clearLinks();
}
