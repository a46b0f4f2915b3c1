import { isBuiltin } from 'node:module';
import { posix } from 'node:path';

/** The API's modules, lowest floor first. A module imports only from floors below its own. */
const FLOORS = [
  ['audit'],
  ['settings', 'users', 'media'],
  ['billing', 'legal'],
  ['content', 'members', 'classrooms', 'audit-log'],
  ['vocabulary', 'grammar'],
  ['study'],
  ['exams', 'jobs'],
  ['courses', 'classes', 'sidewalk', 'reviews'],
  ['auth', 'account', 'today', 'progress', 'home', 'dashboard', 'system', 'backups'],
  ['rosters'],
];

/** @type {Record<string, string[]>} */
const MAY_IMPORT = {
  shared: [],
  api: ['shared'],
  learner: ['shared'],
  admin: ['shared'],
  scripts: ['shared', 'api'],
};

/** Inner layers first. A layer imports only from itself and those before it. */
const API_LAYERS = ['platform', 'http', 'modules'];
const LEARNER_LAYERS = ['lib', 'components', 'features', 'app'];

/** @param {string | undefined} name */
const floorOf = (name) => FLOORS.findIndex((floor) => floor.includes(name ?? ''));

/** @param {string} file */
const isService = (file) => /(^|[/-])service(\.ts)?$/.test(file);

/** @param {string} file */
function locate(file) {
  const [workspace = '', , layer = '', name] = file.split('/');
  return { workspace, layer, name };
}

/**
 * @param {string[]} layers
 * @param {string} from
 * @param {string} to
 */
function layerViolation(layers, from, to) {
  const upward = layers.includes(from) && layers.indexOf(to) > layers.indexOf(from);
  return upward ? `${from}/ may not import ${to}/.` : undefined;
}

/**
 * @param {string} file
 * @param {string} target
 */
function moduleViolation(file, target) {
  const [from, to] = [locate(file), locate(target)];
  if (isService(file) && to.workspace === 'api' && to.layer === 'http') {
    return 'A service knows nothing of HTTP.';
  }
  if (to.layer !== 'modules' || (from.layer === 'modules' && from.name === to.name))
    return undefined;
  // The API's top-level files assemble the modules.
  if (from.workspace === 'api' && from.layer !== 'modules') return undefined;
  if (!isService(target)) return `Reach the ${to.name} module through its service.`;
  if (from.workspace !== 'api') return undefined;
  const unplaced = [from.name, to.name].find((name) => floorOf(name) < 0);
  if (unplaced) return `Give the ${unplaced} module a floor in import-direction.js.`;
  return floorOf(to.name) < floorOf(from.name)
    ? undefined
    : `The ${from.name} module may import only from floors below its own, and ${to.name} is not.`;
}

/**
 * Why `file` may not import `specifier`, if it may not.
 * @param {string} file From the repository's root, with forward slashes.
 * @param {string} specifier
 * @returns {string | undefined}
 */
export function importViolation(file, specifier) {
  const from = locate(file);
  const allowed = MAY_IMPORT[from.workspace];
  if (!allowed || /\.test\.|\/testing\//.test(file)) return undefined;

  const target = specifier.startsWith('.')
    ? posix.join(posix.dirname(file), specifier)
    : specifier
        .match(/^@hangil\/(\w+)\/(.*)/)
        ?.slice(1)
        .join('/src/');
  if (target === undefined) {
    if (from.workspace === 'shared' && isBuiltin(specifier)) return 'shared does no I/O.';
    return isService(file) && specifier === 'express'
      ? 'A service knows nothing of HTTP.'
      : undefined;
  }

  const to = locate(target);
  if (to.workspace !== from.workspace && !allowed.includes(to.workspace)) {
    return `${from.workspace} may not import ${to.workspace}.`;
  }
  if (to.workspace === 'api') {
    return layerViolation(API_LAYERS, from.layer, to.layer) ?? moduleViolation(file, target);
  }
  if (to.workspace !== 'learner') return undefined;
  return from.layer === 'features' && to.layer === 'features' && from.name !== to.name
    ? 'A feature never imports another. Move what they share to components/ or lib/.'
    : layerViolation(LEARNER_LAYERS, from.layer, to.layer);
}
