import { Command } from 'commander';
import { type Layout, layoutOf, shownPath } from '../../build/load/layout.ts';
import type { Overrides } from '../../build/load/settings.ts';
import type { Built, LastBuild } from '../../build/output/last-build.ts';
import { counted } from '../../engine/words.ts';
import { printable } from '../../engine/write/printable.ts';
import { RECENT_ENTRIES } from '../../form/data.ts';
import { collectForPages } from '../collector.ts';
import { contentOption, outOption, overridesOf, type SiteOptions, siteOptions } from '../options.ts';
import { Progress } from '../terminal.ts';

const NO_ADDRESS =
  'The site has no address, so it has no sitemap, and a link pasted in a chat shows no card. Before you publish it, ' +
  'set "address" in site.yaml. The GitHub Pages workflow finds the address by itself.';

export const build = new Command('build')
  .summary('write the site')
  .description(
    'Checks every campaign and writes the site as plain static files. Only what changed is drawn again, and the ' +
      'previous site stays whole until the new one is ready.',
  )
  .addOption(contentOption())
  .addOption(outOption('where to write the site: a new or empty folder, or one that this command made'));

/** Nothing, if the club's files have errors. */
async function buildAfresh(
  layout: Layout,
  out: string,
  overrides: Overrides,
  last: LastBuild,
): Promise<Built | undefined> {
  const workers = new (await import('../../build/output/workers.ts')).Workers();
  // On another core, while this one replays.
  workers.warmUp(overrides.cards !== false);
  const progress = new Progress();
  try {
    const [{ loadClub, printProblems }, { logoFolder }, { buildSite }, { photoCacheIn }] = await Promise.all([
      import('../site.ts'),
      import('../../build/load/club-files.ts'),
      import('../../build/output/build.ts'),
      import('../../build/output/cache.ts'),
    ]);
    const remember = last.begin(logoFolder(layout.root));
    const cache = photoCacheIn(layout.cache);
    const options = { overrides, cache, checkpoint: RECENT_ENTRIES, storesReplays: true, onFound: collectForPages };
    // The rest of what was loaded, with the replay that it stored, is let go of.
    const [site, problems] = await loadClub(layout.content, options).then(
      (club) => [club.site, club.problems] as const,
    );
    await printProblems(problems, process.stderr);
    if (!site) return undefined;

    const made = await buildSite(site, {
      out,
      cache: layout.cache,
      workers,
      onProgress: (done, total) => progress.show('Writing files', done, total),
      onWait: () => console.error('Waiting for another build to finish.'),
    });
    const built = site.settings.address ? made : { ...made, notices: [NO_ADDRESS, ...made.notices] };
    if (problems.length === 0) remember(built);
    return built;
  } finally {
    progress.clear();
    await workers.close();
  }
}

siteOptions(build).action(async (options: SiteOptions & { content: string; out: string }) => {
  const layout = layoutOf(options.content);
  const [overrides, { outputFolder }, { LastBuild }] = await Promise.all([
    overridesOf(options, layout),
    import('../../build/output/output-folder.ts'),
    import('../../build/output/last-build.ts'),
  ]);
  const out = outputFolder(options.out, layout);
  const last = new LastBuild(layout, out, overrides);
  const built = last.stillStands() ?? (await buildAfresh(layout, out, overrides, last));
  if (!built) return console.error(`Nothing was written to ${printable(shownPath(out))}.`);

  const seconds = process.uptime().toFixed(1);
  console.log(
    `Built ${counted(built.files, 'file')} (${built.drawn} new) in ${seconds} s: ${printable(shownPath(out))}`,
  );
  for (const notice of built.notices) console.error(`Note: ${printable(notice)}`);
});
