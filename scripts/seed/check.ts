import { messageOf } from '@hangil/api/platform/operator-error';
import { Command } from 'commander';
import { faultsOf } from './checks/files';
import { FOLDERS, namesIn } from './files';

const { args } = new Command('npm run check:content')
  .description("check the starter content's files by the product's own rules")
  .argument('[part...]', 'only the files whose name holds one of these, such as 04-family')
  .parse();

const names = FOLDERS.flatMap(namesIn).filter(
  (name) => args.length === 0 || args.some((part) => name.includes(part)),
);
let count = 0;
for (const name of names) {
  for (const fault of await faultsOf(name).catch((error: unknown) => [messageOf(error)])) {
    console.log(`${name}: ${fault}`);
    count += 1;
  }
}
console.log(`${names.length} file(s), ${count} fault(s).`);
process.exitCode = count > 0 || names.length === 0 ? 1 : 0;
