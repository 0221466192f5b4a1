// Plain JavaScript: every command in a checkout runs this first, and starting Node's type stripper takes 40 ms.
const { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } =
  process.getBuiltinModule('node:fs');
const { join } = process.getBuiltinModule('node:path');

const ROOT = join(import.meta.dirname, '..');
const LIB = join(ROOT, 'lib');

/** @typedef {'cli' | 'renderer' | 'astro' | 'engine' | 'relay' | 'schemas'} Part */

/** In order: `astro` is made from `renderer`. @type {Part[]} */
export const EVERY_PART = ['cli', 'renderer', 'astro', 'engine', 'relay', 'schemas'];

const COMMANDS_THAT_DRAW_PAGES = ['build', 'dev'];
const COMMANDS_THAT_PACK = ['init', 'vendor'];

function sourceFiles() {
  /** @type {(path: string) => string[]} */
  const below = (path) =>
    readdirSync(join(ROOT, path), { withFileTypes: true }).flatMap((entry) => {
      const child = `${path}/${entry.name}`;
      if (child === 'src/content' || entry.name.startsWith('.')) return [];
      return entry.isDirectory() ? below(child) : [child];
    });
  return ['package.json', 'package-lock.json', ...below('scripts'), ...below('src')].sort();
}

/** @param {string[]} files @param {(file: string) => string | number} describe */
function listing(files, describe) {
  return files.map((file) => `${file} ${describe(`${ROOT}/${file}`)}`).join('\n');
}

/** When each source file had been saved, as this part was made. It lies beside the part, so is not packed with it. */
const timesFile = (/** @type {Part} */ part) => join(LIB, `${part}.times`);

/** @param {Part} part @param {string} times */
function isFresh(part, times) {
  return existsSync(join(LIB, part)) && existsSync(timesFile(part)) && readFileSync(timesFile(part), 'utf8') === times;
}

/**
 * Brings these folders of lib/ up to date with the source. Prints nothing on stdout, which belongs to the command.
 * @param {Part[]} parts
 */
export async function compile(parts) {
  const files = sourceFiles();
  const times = listing(files, (file) => statSync(file).mtimeMs);
  if (parts.every((part) => isFresh(part, times))) return;

  const [{ hash }, { withLock }, { bundlers }] = await Promise.all([
    import('node:crypto'),
    import('../src/build/output/lock.ts'),
    import('./bundlers.ts'),
  ]);
  // Unlike times, this is the same in every clone, so a site's cache outlives a fresh install.
  const version = hash(
    'sha1',
    listing(files, (file) => hash('sha1', readFileSync(file))),
  );
  mkdirSync(LIB, { recursive: true });
  await withLock(LIB, async () => {
    for (const part of parts.filter((one) => !isFresh(one, times))) {
      const [next, current] = [join(LIB, `.${part}`), join(LIB, part)];
      rmSync(next, { recursive: true, force: true });
      await bundlers[part](ROOT, next);
      writeFileSync(join(next, 'source.json'), JSON.stringify({ version }));
      rmSync(current, { recursive: true, force: true });
      renameSync(next, current);
      writeFileSync(timesFile(part), times);
    }
  });
}

export function compileFor(command = '') {
  if (COMMANDS_THAT_PACK.includes(command)) return compile(EVERY_PART);
  return compile(COMMANDS_THAT_DRAW_PAGES.includes(command) ? ['cli', 'renderer'] : ['cli']);
}
