import { CommandError } from '../build/command-error.ts';
import { exportCampaign, FORMAT } from '../engine/chronicle/export.ts';
import { printableJson } from '../engine/write/printable.ts';
import type { CsvTable } from './export-csv.ts';
import { viewsOf } from './naming.ts';
import type { ViewOptions } from './options.ts';
import { validSite } from './site.ts';

export interface ExportOptions extends ViewOptions {
  readonly format: 'json' | 'csv';
  readonly table?: CsvTable;
}

export async function printExport(options: ExportOptions): Promise<void> {
  if (options.table && options.format !== 'csv') throw new CommandError('--table goes with --format csv.');
  // The same files always export the same, whatever the day.
  const site = await validSite(options.content, { today: undefined, terse: true });
  if (!site) return;
  const views = viewsOf(site.campaigns, options);
  if (options.format === 'csv') {
    const { csvOf } = await import('./export-csv.ts');
    process.stdout.write(csvOf(site, views, options.table ?? 'standings'));
    return;
  }
  const states = views.map(({ campaign, battle }) => [campaign.id, exportCampaign(campaign.chronicle, battle?.index)]);
  console.log(printableJson({ format: FORMAT, campaigns: Object.fromEntries(states) }));
}
