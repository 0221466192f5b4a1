import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DEFAULT_CONTENT, layoutOf } from '../../src/build/load/layout.ts';
import { loadSite } from '../../src/build/load/load.ts';
import { Replay } from '../../src/engine/replay/replay.ts';
import { generateCampaign } from '../support/generate/index.ts';
import { repository } from './support.ts';

test.each(['warzone', 'mordheim'])(
  'in %s, both sides of a removal resume, and the diff is the same',
  async (system) => {
    const { files } = generateCampaign(system, { seed: 3, battles: 150, words: 0 });
    const { root, write, diff } = repository(Object.fromEntries(files.map(({ path, text }) => [path, text])));
    const layout = layoutOf(join(root, DEFAULT_CONTENT));
    await loadSite(layout, { storesReplays: true });
    const last = files.slice(files.findLastIndex(({ path }) => path.startsWith('battles/')));
    write(Object.fromEntries(last.map(({ path }) => [path, null])));

    const play = vi.spyOn(Replay.prototype, 'play');
    const resumed = await diff();
    const played = play.mock.calls.length;
    rmSync(layout.cache, { recursive: true });
    const cold = await diff();
    const playedCold = play.mock.calls.length - played;
    play.mockRestore();

    expect(resumed.campaigns[0].today.length).toBeGreaterThan(2);
    expect(resumed).toEqual(cold);
    expect(played).toBeLessThan(playedCold / 3);
  },
);
