import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const WRITER = /[\\/]engine[\\/]write[\\/]yaml\.ts$/;

/**
 * js-yaml is one file, which a bundler cannot cut in two. So the engine's writer gets a copy of its own, each copy is
 * shaken down to what it is used for, and code that only reads YAML loads none of the writing.
 */
export const yamlInHalves = (): Plugin & { enforce: 'pre' } => ({
  name: 'yaml-in-halves',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^js-yaml$/ },
    async handler(id, importer = '') {
      const found = WRITER.test(importer) && (await this.resolve(id, importer));
      return found ? { ...found, id: `${found.id}?writer` } : null;
    },
  },
  // It builds every schema and pattern as it loads, and does not say that those can be left out.
  load: {
    filter: { id: /[\\/]js-yaml\.mjs(?:\?writer)?$/ },
    handler(id) {
      const code = readFileSync(id.replace(/\?writer$/, ''), 'utf8');
      return this.parse(code)
        .body.flatMap((statement) => (statement.type === 'VariableDeclaration' ? statement.declarations : []))
        .flatMap(({ init }) => (init && /Call|New|Object|Template/.test(init.type) ? init : []))
        .reduceRight(
          (left, { start, end }) =>
            `${left.slice(0, start)}/* @__PURE__ */ (() => (${left.slice(start, end)}))()${left.slice(end)}`,
          code,
        );
    },
  },
});
