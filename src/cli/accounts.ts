import { Option, type Command } from 'commander';
import { keyRole } from '../core/fairness/records';
import type { NewKeyDto } from '../keys/key.dto';
import type { OperatorsService } from '../keys/operators.service';
import { text, time } from '../platform/input/kinds';
import { StartError } from '../platform/start-error';
import { printFromServices } from './services';

export function registerAccounts(program: Command): void {
  const operators = program.command('operators').description('manage operators, the tenants');
  operators
    .command('create')
    .description('create an operator, and print its id and first admin key')
    .argument('<name>', "the operator's name", checkName)
    .action((name: string) => withOperators((operators) => operators.create(name)));
  operators
    .command('list')
    .description('print every operator')
    .action(() => withOperators((operators) => operators.list()));

  program
    .command('keys')
    .description("manage an operator's keys")
    .command('create')
    .description('create a key, and print it with its secret; also the way back in after losing an admin key')
    .requiredOption('--operator <id>', 'whose key it is')
    .addOption(new Option('--role <role>', 'what it may do').choices(keyRole.values).makeOptionMandatory())
    .option('--name <name>', 'a reminder of who holds it', checkName, 'Made on the command line')
    .option('--expires-at <time>', 'when it stops, such as 2030-01-31T18:00:00Z', readExpiry)
    .action(({ operator, ...key }: NewKeyDto & { operator: string }) =>
      withOperators((operators) => operators.createKey(operator.trim(), key)),
    );
}

function withOperators(work: (operators: OperatorsService) => Promise<object>): Promise<void> {
  return printFromServices(async (app) =>
    work(app.get((await import('../keys/operators.service.js')).OperatorsService)),
  );
}

function readExpiry(given: string): Date {
  const { normalise, validate } = time();
  const expiresAt = normalise?.(given, false);
  if (!(expiresAt instanceof Date)) throw new StartError(`--expires-at ${validate(expiresAt)}.`);
  return expiresAt;
}

function checkName(name: string): string {
  const fault = text().validate(name);
  if (fault) throw new StartError(`The name ${fault}.`);
  return name;
}
