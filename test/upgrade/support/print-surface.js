// Prints what a built Pitboss offers to scripts and programs: node print-surface.js <its folder>
/* eslint-disable @typescript-eslint/no-require-imports -- it loads another build, by its path */
const { createHash } = require('node:crypto');
const { readdirSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { join } = require('node:path');

const root = process.argv[2];
const load = createRequire(join(root, 'package.json'));
const manifest = load('./package.json');

function exported() {
  const ts = load('typescript');
  const modules = Object.entries(manifest.exports).filter(([, target]) => target.types);
  const files = modules.map(([, target]) => join(root, target.types));
  const program = ts.createProgram(files, { noLib: true, types: [], module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const membersOf = (symbol) =>
    [...(symbol.members?.values() ?? [])].map(({ name }) => name).filter((name) => !/^(__)?#|^__/.test(name));
  const names = modules.flatMap(([path, target], index) => [
    ...Object.keys(load(target.default)).map((name) => `${path} value ${name}`),
    ...checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(files[index])))
      .flatMap((symbol) => {
        const declared = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        // The routes are the OpenAPI document's to keep.
        const members = symbol.name === 'paths' ? [] : membersOf(declared);
        return [symbol.name, ...members.map((member) => `${symbol.name}.${member}`)];
      })
      .map((name) => `${path} type ${name}`),
  ]);
  return [
    ...Object.keys(manifest.bin).map((name) => `bin ${name}`),
    ...Object.keys(manifest.exports),
    ...names,
  ];
}

/** By command: what it offers, which may grow, and what it demands, which may not. */
function commands(command, path = command.name()) {
  const inputs = [
    ...command.registeredArguments.map((argument, index) => [
      `argument ${index + 1}`,
      argument,
      argument.required,
    ]),
    ...command.options.map((option) => [option.long, option, option.mandatory]),
  ];
  const offers = inputs.flatMap(([name, input]) => [
    input.isBoolean?.() ? `${name} alone` : name,
    ...(input.short ? [`${name} as ${input.short}`] : []),
    ...(input.variadic ? [`${name} many times`] : []),
    ...(input.argChoices ?? (input.isBoolean?.() || input.negate ? [] : ['any value'])).map(
      (choice) => `${name} takes ${choice}`,
    ),
    ...(input.defaultValue === undefined
      ? []
      : [`${name} defaults to ${JSON.stringify(input.defaultValue)}`]),
  ]);
  const demands = inputs.filter(([, , required]) => required).map(([name]) => name);
  const below = command.commands.map((child) => commands(child, `${path} ${child.name()}`));
  return Object.assign({ [path]: { offers, demands } }, ...below);
}

function migrations() {
  const hashOf = (name) => {
    // Git may change the line endings at a checkout.
    const text = readFileSync(join(root, 'migrations', name), 'utf8').replaceAll('\r\n', '\n');
    return createHash('sha256').update(text).digest('hex');
  };
  const files = readdirSync(join(root, 'migrations')).filter((name) => /^\d/.test(name));
  const order = load('./dist/migrations').MIGRATIONS.map(({ name }) => name);
  return { order, hashes: Object.fromEntries(files.map((name) => [name, hashOf(name)])) };
}

// The program builds its commands and then parses the arguments. That is the moment to look at them.
load('commander').Command.prototype.parseAsync = async function () {
  console.log(JSON.stringify({ exports: exported(), commands: commands(this), migrations: migrations() }));
};
load(`./${manifest.bin.pitboss}`);
