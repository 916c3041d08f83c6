// Imported first, for its effect: some libraries are ES modules, and an older Node crashes when it requires one.
if (!process.features.require_module) {
  const needs = 'Pitboss needs Node.js 20.19 or a later 20, or 22.12 or later';
  const cure = 'Upgrade it, and leave --no-experimental-require-module out of NODE_OPTIONS.';
  console.error(
    `pitboss: Node.js ${process.versions.node} cannot require ES modules here. ${needs}. ${cure}`,
  );
  process.exit(1);
}
