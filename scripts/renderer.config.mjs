import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import { build } from 'rolldown';
import { withoutImpliedEndTags } from '../src/astro/vite/end-tags.ts';
import { BROWSER_TARGETS, olderBrowsers } from '../src/astro/vite/older-browsers.ts';
import { engineForBrowsers } from './browser-build.ts';
import { licenceNotices } from './licences.ts';
import { yamlInHalves } from './yaml-halves.ts';

const ROOT = join(import.meta.dirname, '..');

/** Every site publishes these, so it publishes their licences too. */
const FONTS = [
  '@fontsource-variable/literata',
  '@fontsource/fira-sans-extra-condensed',
  '@fontsource-variable/tektur',
  '@fontsource-variable/exo-2',
];

/** Astro needs a chunk for each page to tell whose styles are whose. Once it has, one file is much quicker to load. */
async function inOneFile(folder) {
  const file = join(folder, 'entry.mjs');
  // Astro asks of all that it draws whether it is a Response. None is, and naming Node's would load the whole of fetch.
  const intro = 'class Response {}';
  await build({ input: file, platform: 'node', output: { file, intro, codeSplitting: false, comments: false } });
  rmSync(join(folder, 'chunks'), { recursive: true });
}

/** Makes the server build export `src/astro/renderer/entry.ts`, which turns a page object into HTML. */
const rendererAdapter = {
  name: 'campaign-chronicle',
  hooks: {
    'astro:config:setup': ({ injectRoute }) => {
      for (const file of readdirSync(join(ROOT, 'src/pages'))) {
        const kind = /^_(.+)\.astro$/.exec(file)?.[1];
        if (kind) injectRoute({ pattern: kind, entrypoint: `./src/pages/${file}` });
      }
      injectRoute({ pattern: 'fragment', entrypoint: './src/astro/renderer/fragment.astro' });
    },
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'campaign-chronicle',
        entrypointResolution: 'auto',
        serverEntrypoint: new URL('../src/astro/renderer/entry.ts', import.meta.url),
        supportedAstroFeatures: { serverOutput: 'stable' },
      }),
    'astro:build:done': ({ dir }) => inOneFile(fileURLToPath(new URL('../server', dir))),
  },
};

/** Astro gives scripts the target `esnext`, whatever its settings say. */
const scriptTarget = {
  name: 'script-target',
  /** @param {string} name */
  configEnvironment: (name) => (name === 'client' ? { build: { target: BROWSER_TARGETS } } : undefined),
};

/** Stylesheets, fonts and scripts share one folder and find each other there, so they work under any base path. */
function besideItsHost(file, { hostType, ssr }) {
  if (hostType === 'css') return `./${basename(file)}`;
  return ssr ? undefined : { relative: true };
}

/** What only a page or two draws stays out of the stylesheet that every page loads. */
const OCCASIONAL = /[\\/](?:_(?:book|sheet|search|source|home|honours)|Rule|RuleTables|BlankLog)\.astro/;

/** Left alone, the bundler would give each component's styles a file, and a page would ask for a dozen. */
const STYLESHEETS = [
  { name: 'figures', test: /components[\\/]figures[\\/].*\.css$/ },
  { name: 'leagues', test: /[\\/](Bracket|BattleGrid|_grid)\.astro.*\.css$/ },
  { name: 'story', test: /components[\\/]story[\\/].*\.css$/ },
  { name: 'site', test: (id) => /src[\\/](components|pages)[\\/].*\.css$/.test(id) && !OCCASIONAL.test(id) },
];

// Astro compiles the pages once, ahead of any content. `chronicle build` then feeds them, so a club never runs Vite.
export default defineConfig({
  output: 'server',
  adapter: rendererAdapter,
  integrations: [mdx()],
  // Away from src/content.config.ts, which would replay the example campaigns.
  srcDir: './src/astro/renderer',
  cacheDir: './node_modules/.astro/renderer',
  outDir: './lib/renderer',
  // The site's content security policy allows no inline style or script, and highlighted code would need the former.
  markdown: { syntaxHighlight: false },
  build: { assets: '_assets', inlineStylesheets: 'never' },
  image: { service: { entrypoint: 'astro/assets/services/noop' } },
  security: { checkOrigin: false },
  devToolbar: { enabled: false },
  vite: {
    build: { assetsInlineLimit: 0 },
    environments: { ssr: { build: { rolldownOptions: { output: { codeSplitting: { groups: STYLESHEETS } } } } } },
    resolve: { noExternal: true },
    plugins: [
      engineForBrowsers(),
      yamlInHalves(),
      olderBrowsers(join(ROOT, 'src')),
      withoutImpliedEndTags(join(ROOT, 'src')),
      scriptTarget,
      licenceNotices(FONTS.map((name) => join(ROOT, 'node_modules', name))),
    ],
    experimental: { renderBuiltUrl: besideItsHost },
  },
});
