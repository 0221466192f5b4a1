import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_CONTENT, layoutOf } from '../../src/build/load/layout.ts';
import { forkFrom } from '../../src/cli/diff/fork.ts';
import { diffClub } from '../../src/cli/diff/index.ts';
import { diffMarkdown } from '../../src/cli/diff/markdown.ts';
import { scratchFolder, writeFiles } from '../support/cli.ts';

// Dates are judged against today, here and in the commands that these tests start.
process.env.SOURCE_DATE_EPOCH = String(Date.parse('2027-01-21') / 1000);

export const FOLDER = `${DEFAULT_CONTENT}/marsh`;

export const MARSH = {
  'campaign.yaml': `title: The Marsh
system: custom
settings:
  counters: { xp: { for: unit }, gold: { for: force, start: 100 } }
  awards:
    - { when: won, for: unit, gives: { xp: 3 } }
    - { when: won, for: force, gives: { gold: 30 } }
  advances: { WS: { costs: { xp: 3 } } }
  tables:
    injury:
      dice: d6
      rows:
        - { roll: 1, name: Dead, dead: true }
        - { roll: 2-6, name: Leg wound, stats: { M: -1 } }
`,
  'rosters/red.yaml': 'github: red-plays\nunits: [{ name: Grim, stats: { M: 4, WS: 3 } }]\n',
  'rosters/blue.yaml': 'github: blue-plays\nunits: [{ name: Odo, stats: { M: 4 } }, { name: Pip, stats: { M: 4 } }]\n',
  'rosters/green.yaml': 'player: Kit\n',
  'battles/2027-01-09-ford.mdx': '---\ntitle: The Ford\nforces: [red, blue]\nwinner: red\n---\nIt rained.\n',
};

/** A real git repository whose main branch holds these files of one campaign. */
export function repository(files: Record<string, string> = MARSH) {
  const root = scratchFolder();
  const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...args], {
      cwd: root,
      env,
      stdio: 'pipe',
    })
      .toString()
      .trim();

  /** Writes the campaign's files, and removes those given as null. */
  function write(changes) {
    for (const [path, text] of Object.entries(changes)) {
      if (text === null) rmSync(join(root, FOLDER, path), { recursive: true });
      else writeFiles(join(root, FOLDER), { [path]: text });
    }
  }

  function commit(changes, branch?) {
    if (branch) git('switch', '--create', branch, 'main');
    write(changes);
    git('add', '--all');
    git('commit', '--allow-empty', '--message', 'Change');
  }

  git('init', '--initial-branch', 'main');
  writeFiles(root, { '.gitignore': 'dist\n.chronicle\n' });
  commit(files);
  const diff = async (author?, base = 'main') =>
    diffClub(layoutOf(join(root, DEFAULT_CONTENT)), await forkFrom(root, base), author);
  return { root, git, write, commit, diff };
}

/** A campaign's diff after a change to the files on disk. */
export async function diffOf(changes, author?, files = MARSH) {
  const { write, diff } = repository(files);
  write(changes);
  const { problems, campaigns } = await diff(author);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  return campaigns[0];
}

/** The comment for a change, and the part of it that shows before any fold is opened. */
export async function commentOn(changes, author = 'red-plays', files = MARSH) {
  const { write, diff } = repository(files);
  write(changes);
  const whole = diffMarkdown(await diff(author), 60_000).replaceAll('\u200b', '');
  return { whole, open: whole.replace(/^(<details>.*?)\n.*?^<\/details>$/gms, '$1') };
}

export const flagsOf = ({ flags }) =>
  flags.map(({ kind, file, message, details = [] }) =>
    [`[${kind}]`, file, message, ...details].filter(Boolean).join(' '),
  );

export const changesOf = (affected) =>
  affected.flatMap(({ name, fate, changes }) => [
    ...(fate ? [`${name} ${fate}`] : []),
    ...changes.map(({ track, before, after }) => `${name} ${track} ${before} > ${after}`),
  ]);
