import type { JSX } from 'preact';
import type { GuardTypes } from '../../../games/whoville/guard.ts';
import type { HeistTypes } from '../../../games/whoville/heist.ts';
import type { EndingProps } from '../../flow/screens.ts';

export function HeistReviewPanel(_: EndingProps<HeistTypes, unknown>): JSX.Element | null {
  return null;
}

export function GuardReviewPanel(_: EndingProps<GuardTypes, unknown>): JSX.Element | null {
  return null;
}
