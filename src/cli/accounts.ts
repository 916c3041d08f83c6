import { Option, type Command } from 'commander';
import type { KeyRole } from '../access/credential';
import { keyRole } from '../core/fairness/records';
import type { OperatorsService } from '../keys/operators.service';
import { text } from '../platform/input/kinds';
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
    .action(({ operator, role, name }: { operator: string; role: KeyRole; name: string }) =>
      withOperators((operators) => operators.createKey(operator.trim(), { role, name })),
    );
}

function withOperators(work: (operators: OperatorsService) => Promise<object>): Promise<void> {
  return printFromServices(async (app) =>
    work(app.get((await import('../keys/operators.service.js')).OperatorsService)),
  );
}

function checkName(name: string): string {
  const fault = text().validate(name);
  if (fault) throw new StartError(`The name ${fault}.`);
  return name;
}
