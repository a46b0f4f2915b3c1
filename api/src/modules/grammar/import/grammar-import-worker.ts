import { serveIsolated } from '../../../platform/sheets/isolated';
import { readGrammarList } from './grammar-list';

await serveIsolated(readGrammarList);
