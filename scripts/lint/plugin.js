import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { importViolation } from './import-direction.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */
/** @typedef {{ filename: string, report: (problem: { node: ImportNode, message: string }) => void }} RuleContext */

const importDirection = {
  /** @param {RuleContext} context */
  create(context) {
    const file = path.relative(root, context.filename).split(path.sep).join('/');
    /** @param {ImportNode} node */
    const check = (node) => {
      const specifier = node.source?.value;
      const message = typeof specifier === 'string' && importViolation(file, specifier);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: 'hangil' }, rules: { 'import-direction': importDirection } };
