import type { SkillScreen } from '../../../../web/ui/puzzles/parts.ts';

export const screen: SkillScreen = { Board: () => null, Figure: () => null, show: () => ({ ms: 300 }) };
