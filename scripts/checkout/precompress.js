import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

// Fonts and pictures are compressed already.
const TEXT = /\.(js|css|json|svg)$/;
// Higher qualities take many times as long, at every build, to save a few per cent.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/**
 * Writes a `.br` and a `.gz` beside each text file that they make smaller.
 * @param {string} directory
 */
export async function precompress(directory) {
  const names = (await readdir(directory)).filter((name) => TEXT.test(name));
  await Promise.all(
    names.map(async (name) => {
      const file = path.join(directory, name);
      const plain = await readFile(file);
      const copies = {
        br: await promisify(brotliCompress)(plain, BROTLI),
        gz: await promisify(gzip)(plain, { level: 9 }),
      };
      for (const [suffix, bytes] of Object.entries(copies))
        if (bytes.length < plain.length) await writeFile(`${file}.${suffix}`, bytes);
    }),
  );
}
