import { serveIsolated } from '../../../platform/sheets/isolated';
import { readStatement } from './read-statement';

await serveIsolated(readStatement);
