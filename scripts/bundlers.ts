import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build, type CodeSplittingOptions, type Plugin } from 'rolldown';
import { BROWSER_TARGETS } from '../src/astro/vite/older-browsers.ts';
import { createFiles } from '../src/cli/scaffold/create-files.ts';
import { astroFiles } from './astro-files.ts';
import { commandChunks } from './command-chunks.ts';
import { confinedStyles } from './confined-styles.ts';
import { lazyBuiltins } from './lazy-builtins.ts';
import { licenceNotices } from './licences.ts';
import { yamlInHalves } from './yaml-halves.ts';

/** The host's own modules, the site's Astro, and packages that load native code, WebAssembly or a worker. */
const UNBUNDLED = /^(node:buffer|astro|sharp|satori|tinypool)($|\/)/;

function runTool(root: string, script: string, args: string[]): Promise<unknown> {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' };
  return promisify(execFile)(process.execPath, [join(root, 'node_modules', script), ...args], { cwd: root, env });
}

/** Vite's `?raw`, by which the engine holds a rulebook's file as text. */
const rawText = (): Plugin => ({
  name: 'raw-text',
  resolveId: { filter: { id: /\?raw$/ }, handler: (id, importer = '') => join(dirname(importer), id) },
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace(/\?raw$/, ''), 'utf8'), moduleType: 'text' }),
  },
});

/**
 * Satteri's own forty files take longer to load than a club's stories do to parse, so they are bundled. Its native code
 * is loaded from the installed copy, whose version package.json fixes.
 */
const installedBinding = (): Plugin => ({
  name: 'installed-binding',
  load: {
    filter: { id: /[\\/]node_modules[\\/]satteri[\\/]index\.js$/ },
    handler: () => `const { createRequire } = process.getBuiltinModule('node:module');
      module.exports = createRequire(createRequire(import.meta.url).resolve('satteri'))('../index.js');`,
  },
});

interface Chunks {
  readonly folder?: string;
  readonly codeSplitting?: CodeSplittingOptions;
}

function bundle(
  root: string,
  dir: string,
  input: Record<string, string>,
  platform: 'node' | 'browser',
  chunks: Chunks = {},
) {
  const { folder = '', codeSplitting } = chunks;
  return build({
    cwd: root,
    input,
    platform,
    transform: platform === 'browser' ? { target: BROWSER_TARGETS } : {},
    external: UNBUNDLED,
    plugins: [
      rawText(),
      platform === 'node' && [lazyBuiltins(), installedBinding(), yamlInHalves()],
      licenceNotices([], folder),
    ],
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    output: { dir, comments: false, codeSplitting, chunkFileNames: `${folder}[name]-[hash].js` },
    preserveEntrySignatures: codeSplitting && 'allow-extension',
  });
}

/** Entries that keep their place: src/a/b.ts becomes a/b.js. */
const inPlace = (paths: readonly string[]) => Object.fromEntries(paths.map((path) => [path, `./src/${path}`]));

/** The stylesheet for what a site's own pages take in. It is made from lib/renderer, which draws that. */
async function fragmentStyles(root: string): Promise<string> {
  const renderer = join(root, 'lib/renderer');
  const { stylesheetsOf }: typeof import('../src/astro/renderer/entry.ts') = await import(
    pathToFileURL(join(renderer, 'server/entry.mjs')).href
  );
  const sheets = stylesheetsOf('fragment').map((path) => readFileSync(join(renderer, 'client', path), 'utf8'));
  return confinedStyles(sheets.join('\n'), '../renderer/client/_assets');
}

/** How each folder of lib/ is made. */
export const bundlers = {
  cli: (root: string, dir: string) =>
    bundle(root, dir, { main: 'src/cli/main.ts', worker: 'src/build/output/worker.ts' }, 'node', {
      codeSplitting: commandChunks(),
    }),

  renderer: (root: string, dir: string) =>
    runTool(root, 'astro/bin/astro.mjs', ['build', '--config', 'scripts/renderer.config.mjs', '--outDir', dir]),

  async astro(root: string, dir: string) {
    const { files, imported } = await astroFiles(join(root, 'src'));
    createFiles(dir, [...files, { path: 'styles.css', text: await fragmentStyles(root) }]);
    await Promise.all([
      bundle(root, dir, inPlace(['astro/integration', 'astro/collections', 'astro/club']), 'node', {
        folder: 'chunks/node/',
      }),
      bundle(root, dir, inPlace([...imported, 'astro/routes/file']), 'browser', { folder: 'chunks/pages/' }),
      runTool(root, 'typescript/bin/tsc', ['--project', 'scripts/tsconfig.astro.json', '--outDir', dir]),
    ]);
  },

  async engine(root: string, dir: string) {
    await bundle(root, dir, { index: 'src/engine/index.ts' }, 'browser');
    await runTool(root, 'typescript/bin/tsc', ['--project', 'scripts/tsconfig.engine.json', '--outDir', dir]);
  },

  relay: (root: string, dir: string) => bundle(root, dir, { worker: 'src/relay/worker.ts' }, 'browser'),

  async schemas(root: string, dir: string) {
    // Node cannot import the rulebooks itself, so what writes the schemas is bundled first.
    await bundle(root, dir, { writer: 'src/cli/editor/schema-files.ts' }, 'node');
    const { schemaFiles }: typeof import('../src/cli/editor/schema-files.ts') = await import(
      pathToFileURL(join(dir, 'writer.js')).href
    );
    rmSync(dir, { recursive: true });
    createFiles(
      dir,
      [...schemaFiles()].map(([path, schema]) => ({ path, text: JSON.stringify(schema) })),
    );
  },
};
