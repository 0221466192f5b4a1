import { fold } from '../../engine/read/names.ts';
import { suggestion } from '../../engine/read/suggestions.ts';
import { joined } from '../../engine/words.ts';
import { CommandError } from '../command-error.ts';

/** The campaign that `--campaign` names, which may be left out where there is only one. */
export function pickCampaign<T extends { readonly id: string }>(campaigns: readonly T[], typed?: string): T {
  const ids = campaigns.map(({ id }) => id);
  const [found, other] = campaigns.filter(({ id }) => typed === undefined || fold(id) === fold(typed));
  if (found && !other) return found;
  if (ids.length === 0) throw new CommandError('There is no campaign yet. Start one with "chronicle new campaign".');
  if (typed === undefined || found) throw new CommandError(`Say which campaign with --campaign: ${joined(ids, 'or')}.`);
  throw new CommandError(`There is no campaign called "${typed}".${suggestion(typed, ids)}`);
}
