import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** `--import tsx` registers nothing in a worker thread, so the loader is asked for by name. */
function typeScriptLoader(): string {
  // Vitest has no `import.meta.resolve` while it sets up, and tsx's CommonJS twin cannot register.
  const twin = pathToFileURL(createRequire(import.meta.url).resolve('tsx/esm/api'));
  const source = `import { register } from ${JSON.stringify(new URL('index.mjs', twin).href)}; register();`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

/**
 * A script to run in a process or thread of its own, found beside the module that asks. In the
 * source it is TypeScript and needs a loader; the bundle has it as an entry of the same name.
 */
export function siblingScript(
  moduleUrl: string,
  name: string,
): { path: string; execArgv: string[] } {
  const fromSource = moduleUrl.endsWith('.ts');
  return {
    path: fileURLToPath(new URL(`${name}.${fromSource ? 'ts' : 'js'}`, moduleUrl)),
    execArgv: fromSource ? ['--import', typeScriptLoader()] : [],
  };
}
