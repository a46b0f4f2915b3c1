import { serveIsolated } from '../../platform/sheets/isolated';
import { readRoster } from './reading/read-roster';

await serveIsolated(readRoster);
