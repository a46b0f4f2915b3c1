import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Analyser } from '@hangil/shared/korean/written-words';
import { Garu } from 'garu-ko';
import { initSync } from 'garu-ko/pkg/garu_wasm.js';

async function load(): Promise<Analyser> {
  // Left to start its own WebAssembly, the library prints a deprecation warning.
  const wasm = createRequire(import.meta.url).resolve('garu-ko/pkg/garu_wasm_bg.wasm');
  initSync({ module: await readFile(wasm) });
  const garu = await Garu.load();
  return (text) => [garu.analyze(text)].flat()[0]?.tokens ?? [];
}

let loading: Promise<Analyser> | undefined;

/** The Korean morphological analyser, loaded when the first sentence needs it. */
export const koreanAnalyser = (): Promise<Analyser> => (loading ??= load());
