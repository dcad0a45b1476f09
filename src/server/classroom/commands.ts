import type { Command } from 'commander';

// Not written yet.
export function addClassroomCommands(_program: Command): void {}
