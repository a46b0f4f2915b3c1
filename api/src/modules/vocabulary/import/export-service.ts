import type { Language } from '@hangil/shared/language/languages';
import { found } from '../../../platform/app-error';
import { runIsolated } from '../../../platform/sheets/isolated';
import { SHEET_CONTENT_TYPES, type SheetFormat } from '../../../platform/sheets/write-sheet';
import { siblingScript } from '../../../platform/sibling-script';
import { vocabularyGroups } from '../group-service';
import { exportRows } from './export-rows';
import { storedWords } from './store/stored-words';

/** A group's words as a file that imports again, with headers in the reader's language. */
export async function exportWords(
  groupId: string,
  format: SheetFormat,
  locale: Language,
): Promise<{ name: string; type: string; bytes: Buffer }> {
  const group = found(await vocabularyGroups.find(groupId));
  const rows = exportRows(await storedWords(group), group.language, locale);
  const bytes = await runIsolated<Uint8Array>(siblingScript(import.meta.url, 'export-worker'), {
    rows,
    format,
  });
  return {
    name: `${group.name}.${format}`,
    type: SHEET_CONTENT_TYPES[format],
    bytes: Buffer.from(bytes),
  };
}
