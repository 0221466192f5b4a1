import { expect, test } from 'vitest';
import { MANY_FILES } from '../../src/cli/collector.ts';
import { chronicle, scratchFolder } from '../support/cli.ts';
import { FRONT, tinyClub } from '../support/club.ts';

test.each([['check'], ['build', '--no-cards', '--no-search']])(
  'V8 knows every setting that %s gives its collector in a large club',
  async (...command) => {
    const games = Array.from({ length: MANY_FILES }, (_, day) => [
      `${FRONT}/battles/game-${day}.yaml`,
      `date: ${new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10)}\nforces: [Red, Blue]\nwinner: Red\n`,
    ]);
    const cwd = scratchFolder(tinyClub(Object.fromEntries(games)));
    const { status, stdout, stderr } = await chronicle(command, { cwd });
    expect(status).toBe(0);
    expect(stdout + stderr).not.toMatch(/flag|illegal value|--help/i);
  },
);
