// A finished run in a link: `#/hand-in/<initials>/<format><checksum><run>-end`.
// The run is letters and digits alone, which no chat takes for formatting, and `-end` shows that it has all arrived.
import { fromBase58, toBase58 } from '@exodus/bytes/base58.js';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { streamsOf } from '../../engine/random.ts';
import { savedRunSchema } from '../../engine/saved.ts';
import { type RunRecord, recordIdSchema } from '../../play/record.ts';

export const START: string = '#/hand-in/';
export const END: string = '-end';
export const MAX_LINK_LENGTH: number = 16_000;
const MAX_RUN_BYTES = 300_000;
const FORMAT = '1';
const CHECKSUM_LENGTH = 6;
/** This many bytes unpack to a quarter of a megabyte at most. */
const SIP = 256;

/** What most runs say, so that no link need. It is part of the format: other words need a new `FORMAT`. */
const dictionary = strToU8(
  'grinch-heist whoville-guard number-cruncher geoboard-monkeys chance-puzzles number-puzzles "medium""hard""focus":' +
    '"shapes":["{"type":"guess","value":{"type":"generate","monkeys":[{"type":"hint"},{"format":1,"game":"shape-puzzles' +
    '","rules":1,"seed":"","options":{"skills":[""],"difficulty":"easy","count":6},"moves":[{"type":"answer","answer":' +
    '[{"x":1,"y":2},{"x":',
);

/** All that a link holds. The run's id gives its luck, and tells two children with the same initials apart. */
export interface HandIn extends Pick<RunRecord, 'id' | 'chosenSeed' | 'run'> {
  initials: string;
}

export type LinkFault = 'cut-off' | 'changed' | 'too-long' | 'newer';

const packedSchema = v.tuple([recordIdSchema, v.boolean(), savedRunSchema]);

function checksumOf(...parts: string[]): string {
  const sum = streamsOf(parts.join('/'))('hand in').int(0, 36 ** CHECKSUM_LENGTH - 1);
  return sum.toString(36).padStart(CHECKSUM_LENGTH, '0');
}

/** The route for some packed bytes. */
export function sealed(initials: string, bytes: Uint8Array, format: string = FORMAT): string {
  const body = toBase58(bytes);
  return `${START}${encodeURIComponent(initials)}/${format}${checksumOf(initials, format, body)}${body}${END}`;
}

export function handInRoute({ initials, id, chosenSeed, run }: HandIn): string {
  const bytes = deflateSync(strToU8(JSON.stringify([id, chosenSeed, run])), { level: 9, dictionary });
  // Whatever else is in them would be lost with the line breaks, or taken for a part of the link.
  return sealed(initials.replace(/[^\p{L}\p{M}\p{N}]/gu, ''), bytes);
}

/** Undefined as soon as it is past the limit. */
function unpacked(bytes: Uint8Array): string | undefined {
  const all: number[] = [];
  const inflate = new Inflate({ dictionary }, (part) => {
    for (const byte of part) all.push(byte);
  });
  for (let from = 0; from < bytes.length; from += SIP) {
    inflate.push(bytes.subarray(from, from + SIP), from + SIP >= bytes.length);
    if (all.length > MAX_RUN_BYTES) return undefined;
  }
  return strFromU8(Uint8Array.from(all));
}

/** Whose a link says that it is, even if the rest is lost. */
export function initialsIn(route: string): string {
  const [, written = ''] = route.slice(0, 400).match(/^#\/hand-in\/([\p{L}\p{M}\p{N}%]*)\//u) ?? [];
  try {
    // Each mail filter that wraps a link in its own encodes it again.
    return decodeURIComponent(written.replace(/%(?:25)+/g, '%')).slice(0, 40);
  } catch {
    return '';
  }
}

/** Reads a route that starts with `START`. The run in it has not been replayed. */
export function readHandIn(route: string): HandIn | { fault: LinkFault } {
  if (route.length > MAX_LINK_LENGTH) return { fault: 'too-long' };
  if (!route.endsWith(END)) return { fault: 'cut-off' };
  const initials = initialsIn(route);
  const code = route.slice(route.indexOf('/', START.length) + 1, -END.length);
  const [format, body] = [code.slice(0, 1), code.slice(1 + CHECKSUM_LENGTH)];
  if (code !== format + checksumOf(initials, format, body) + body) return { fault: 'changed' };
  if (format !== FORMAT) return { fault: 'newer' };
  try {
    const text = unpacked(fromBase58(body));
    if (text === undefined) return { fault: 'too-long' };
    const [id, chosenSeed, run] = v.parse(packedSchema, JSON.parse(text));
    return { initials, id, chosenSeed, run };
  } catch {
    return { fault: 'changed' };
  }
}
