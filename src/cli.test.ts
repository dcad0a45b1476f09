import { expect, test } from 'vitest';
import { freshFolder, recess } from './terminal/testing/command.ts';

test.each(['', 'play', 'scores', 'site', 'class-list', 'classroom', 'classroom restore'])(
  'the help of “recess %s” is in the system’s language',
  async (command) => {
    const words = [...command.split(' ').filter(Boolean), '--help'];
    const [english, spanish] = await Promise.all(
      ['en_US', 'es_ES'].map((LC_ALL) => recess(freshFolder(), words, '', { LC_ALL })),
    );
    expect(english).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: recess/) });
    expect(spanish).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Uso: recess/) });
    expect(spanish.stdout).not.toMatch(/\b(?:the|for|default|Options|Commands)\b/);
  },
);
