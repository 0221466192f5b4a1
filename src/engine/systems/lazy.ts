import { memoised } from '../memoise.ts';
import type { System } from '../replay/system.ts';
import { defineRulebook } from '../rulebook/define.ts';
import { custom } from './custom/index.ts';

const rulebook = async (id: string, file: Promise<{ default: string }>): Promise<System> =>
  defineRulebook(custom, id, (await file).default);

const LOADERS = new Map<string, () => Promise<System>>([
  ['warzone', async () => (await import('./warzone/index.ts')).warzone],
  ['chronopia', async () => (await import('./chronopia/index.ts')).chronopia],
  ['chronopia-veterans', async () => (await import('./chronopia-veterans/index.ts')).chronopiaVeterans],
  ['immoren', async () => (await import('./immoren/index.ts')).immoren],
  ['supremacy', async () => (await import('./supremacy/index.ts')).supremacy],
  ['conquest', async () => (await import('./conquest/index.ts')).conquest],
  ['custom', async () => custom],
  ['mordheim', () => rulebook('mordheim', import('./rulebooks/mordheim.yaml?raw'))],
  ['necromunda-2023', () => rulebook('necromunda-2023', import('./rulebooks/necromunda-2023.yaml?raw'))],
  ['crusade-10', () => rulebook('crusade-10', import('./rulebooks/crusade-10.yaml?raw'))],
  ['blood-bowl-2025', () => rulebook('blood-bowl-2025', import('./rulebooks/blood-bowl-2025.yaml?raw'))],
  ['frostgrave-2', () => rulebook('frostgrave-2', import('./rulebooks/frostgrave-2.yaml?raw'))],
]);

export const systemIds = (): string[] => [...LOADERS.keys()];

/** One system without the others, for a browser or a command that must start quickly. */
export const loadSystem = memoised(async (id: string): Promise<System | undefined> => LOADERS.get(id)?.());
