import { serveIsolated } from '../../../platform/sheets/isolated';
import { readWordList } from './word-list';

await serveIsolated(readWordList);
