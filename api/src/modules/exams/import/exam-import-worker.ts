import { serveIsolated } from '../../../platform/sheets/isolated';
import { readExamFile } from './read-file';

await serveIsolated(readExamFile);
