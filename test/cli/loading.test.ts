import { expect, test } from 'vitest';
import { systems } from '../../src/engine/index.ts';
import { systemIds } from '../../src/engine/systems/lazy.ts';
import { chronicle, scratchFolder } from '../support/cli.ts';
import { FRONT, tinyClub } from '../support/club.ts';

/** The names of the command's own files that a run loads. */
async function loadedBy(args, files = tinyClub()) {
  const { stderr } = await chronicle(args, { cwd: scratchFolder(files), env: { NODE_DEBUG: 'esm' } });
  return [...new Set(stderr.match(/(?<=lib\/cli\/)[\w-]+\.js/g))].map((file) => file.replace(/(-.{8})?\.js$/, ''));
}

test('both registries list the same systems', () => {
  expect(systemIds()).toEqual(systems.map(({ info }) => info.id));
});

test('the help loads no engine', async () => {
  const loaded = await loadedBy(['--help']);
  expect(loaded).toContain('main');
  expect(loaded).not.toContain('club');
});

test('a check loads few files, and no game but its own', async () => {
  const loaded = await loadedBy(['check'], { [`${FRONT}/campaign.yaml`]: 'system: conquest\n' });
  expect(loaded).toEqual(expect.arrayContaining(['club', 'conquest']));
  expect(loaded).not.toContain('warzone');
  expect(loaded.length).toBeLessThan(20);
});

test.each([
  ['Blood Bowl 2025', 0, /no errors/],
  ['mordhiem', 1, /mordheim/],
])('a system typed as "%s" is looked for among them all', async (typed, code, said) => {
  const cwd = scratchFolder({ [`${FRONT}/campaign.yaml`]: `system: ${typed}\n` });
  const { status, stdout } = await chronicle(['check'], { cwd });
  expect([status, stdout]).toEqual([code, expect.stringMatching(said)]);
});
