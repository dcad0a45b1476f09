import type { Command } from 'commander';

// Not written yet.
export function addTerminalCommands(_program: Command): void {}
