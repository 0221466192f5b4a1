import { basename } from 'node:path';
import { CommandError } from '../build/command-error.ts';
import { pickCampaign } from '../build/load/pick-campaign.ts';
import type { BattleEntry, Chronicle, ChronicleForce } from '../engine/chronicle/types.ts';
import { LIMITS } from '../engine/limits.ts';
import { type Moment, readDate } from '../engine/read/dates.ts';
import { ENTRY_ENDING } from '../engine/read/endings.ts';
import { fold } from '../engine/read/names.ts';
import { suggestion } from '../engine/read/suggestions.ts';
import { systemIds } from '../engine/systems/lazy.ts';
import { joined } from '../engine/words.ts';
import type { Campaign } from '../site/types.ts';

export function dateNamed(typed: string, language?: string): Moment {
  const date = readDate(typed, language);
  if (typeof date === 'string') return date;
  throw new CommandError(date.reason);
}

export function systemNamed(typed: string): string {
  const ids = systemIds();
  const found = ids.find((id) => fold(id) === fold(typed));
  if (found) return found;
  throw new CommandError(`There is no rule system called "${typed}".${suggestion(typed, ids)}`);
}

export function titleNamed(typed: string): string {
  const title = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (fold(title) && title.length <= LIMITS.nameLength) return title;
  throw new CommandError(
    `A title or name needs a letter or a digit, and is at most ${LIMITS.nameLength} characters long.`,
  );
}

/** Those whose id is `typed`, however it is spelt; failing that, those with such a name. */
export function called<T>(
  typed: string,
  candidates: readonly T[],
  ...keys: ((candidate: T) => string | undefined)[]
): T[] {
  const matches = keys.map((key) =>
    candidates.filter((candidate) => fold(key(candidate) ?? '') === (fold(typed) || null)),
  );
  return matches.find((found) => found.length > 0) ?? [];
}

export const forcesCalled = (typed: string, { forces }: Chronicle): ChronicleForce[] =>
  called(
    typed,
    [...forces.values()],
    ({ id }) => id,
    ({ name }) => name,
    ({ player }) => player,
  );

export function forceNamed(typed: string, chronicle: Chronicle): ChronicleForce {
  const found = forcesCalled(typed, chronicle);
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1)
    throw new CommandError(
      `"${typed}" could be ${joined(
        found.map(({ id }) => id),
        'or',
      )}.`,
    );
  throw new CommandError(`There is no force called "${typed}".${suggestion(typed, chronicle.forces.keys())}`);
}

/** A campaign as it stood once a battle had replayed, or as it stands. */
export interface View {
  readonly campaign: Campaign;
  readonly battle?: BattleEntry;
}

/** The campaigns that `--campaign` and `--at` leave. A battle is named by its id, its file or its title. */
export function viewsOf(campaigns: readonly Campaign[], options: { campaign?: string; at?: string }): View[] {
  const { at } = options;
  const chosen = options.campaign === undefined ? campaigns : [pickCampaign(campaigns, options.campaign)];
  if (at === undefined) return chosen.map((campaign) => ({ campaign }));
  const battles = chosen.flatMap((campaign) =>
    campaign.chronicle.entries.flatMap((battle) => (battle.kind === 'battle' ? [{ campaign, battle }] : [])),
  );
  const typed = ENTRY_ENDING.test(at) ? basename(at).replace(/\.\w+$/, '') : at;
  const found = called(
    typed,
    battles,
    ({ battle }) => battle.id,
    ({ battle }) => battle.title,
  );
  if (found.length === 1) return found;
  if (found.length === 0) {
    throw new CommandError(
      `No battle that has been played is called "${at}".${suggestion(
        typed,
        battles.map(({ battle }) => battle.id),
      )}`,
    );
  }
  const choices = found.slice(0, 10).map(({ campaign, battle }) => `${battle.id} in ${campaign.id}`);
  throw new CommandError(`"${at}" could be ${joined(choices, 'or')}. Give its id, and --campaign if need be.`);
}
