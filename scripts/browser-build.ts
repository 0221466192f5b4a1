import { join } from 'node:path';
import type { InputOptions, Plugin } from 'rolldown';
import { type ESTree, Visitor } from 'rolldown/utils';
import { formChunks } from './form-chunks.ts';

const SOURCE = join(import.meta.dirname, '../src');

/** What only the rules page reads of a rule. The replay needs its id, and the form its title. */
const RULE_WORDING = new Set(['text', 'tables', 'rulings', 'used']);

/** Files that hold only the schemas of settings, whose descriptions are for editors and reference pages. */
const SETTINGS_SCHEMA = /\/(?:rulebook\/schema|settings)\.ts$/;

type Cut = ESTree.Span & { readonly leaves: string };

const keyOf = (property: ESTree.ObjectPropertyKind) =>
  property.type === 'Property' && property.key.type === 'Identifier' ? property.key.name : '';

const withoutKeys = ({ properties }: ESTree.ObjectExpression, keys: ReadonlySet<string>): Cut[] =>
  properties.flatMap((property) => (keys.has(keyOf(property)) ? { ...property, leaves: '...{}' } : []));

/** A `Rule` has a title and a text, and a system its `info`. A system's `notes` are the site's to-do lists. */
function wordingIn(object: ESTree.ObjectExpression, id: string): Cut[] {
  const keys = object.properties.map(keyOf);
  if (id.endsWith('/rules.ts') && keys.includes('title') && keys.includes('text'))
    return withoutKeys(object, RULE_WORDING);
  return id.includes('/systems/') && keys.includes('info') ? withoutKeys(object, new Set(['notes'])) : [];
}

const descriptionsIn = (call: ESTree.CallExpression): Cut[] =>
  call.arguments.flatMap((given) =>
    given.type === 'Literal' && /^[A-Z"].*\.$/.test(String(given.value)) ? { ...given, leaves: "''" } : [],
  );

/** A site is built only from sound settings, and the form writes sound YAML, so it never words a mistake in either. */
function complaintsIn(
  { callee, arguments: [, wording], start, end }: ESTree.CallExpression | ESTree.NewExpression,
  id: string,
): Cut[] {
  const called = callee.type === 'MemberExpression' ? callee.property : callee;
  const name = called.type === 'Identifier' ? called.name : '';
  if (['checkSettings', 'explainSyntax'].includes(name) && callee === called)
    return [{ start, end, leaves: 'undefined' }];
  const complains = id.includes('/rulebook/') && (name === 'Mistake' || (name === 'refuse' && callee !== called));
  return complains && wording ? [{ start: wording.start, end: wording.end, leaves: "''" }] : [];
}

/** Leaves out of the browser's copy of the engine what the form never uses: zod's parser, and the words of other pages. */
export const engineForBrowsers = (): Plugin & {
  enforce: 'pre';
  applyToEnvironment(of: { name: string }): boolean;
} => ({
  name: 'engine-for-browsers',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  options: (options): InputOptions => ({
    ...options,
    preserveEntrySignatures: 'allow-extension',
    treeshake: { propertyReadSideEffects: false },
  }),
  outputOptions: (options) => ({ ...options, codeSplitting: formChunks() }),
  resolveId: { filter: { id: /^zod$/ }, handler: () => join(SOURCE, 'form/plain-zod.ts') },
  transform: {
    filter: { id: /\/src\/engine\/.*\.ts$/ },
    handler(code, id) {
      const cuts: Cut[] = [];
      new Visitor({
        ObjectExpression: (node) => void cuts.push(...wordingIn(node, id)),
        CallExpression: (node) =>
          void cuts.push(...(SETTINGS_SCHEMA.test(id) ? descriptionsIn(node) : complaintsIn(node, id))),
        NewExpression: (node) => void cuts.push(...complaintsIn(node, id)),
      }).visit(this.parse(code, { lang: 'ts' }));
      return cuts
        .filter((cut) => !cuts.some((outer) => outer !== cut && outer.start <= cut.start && cut.end <= outer.end))
        .sort((a, b) => b.start - a.start)
        .reduce((left, { start, end, leaves }) => left.slice(0, start) + leaves + left.slice(end), code);
    },
  },
});
