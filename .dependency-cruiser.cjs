const TESTS = '\\.test\\.tsx?$';
const LIBRARY = '^src/(core|wording|record|hint|solver|games|expert|coach|library)/|^src/index\\.ts$';
const ENGINE = ['core', 'wording', 'record', 'hint', 'solver', 'games', 'expert', 'coach'];

/** A folder of src, and the others that it may import. */
const LAYERS = {
  core: [],
  wording: ['core'],
  record: ['core', 'wording'],
  solver: ['core'],
  games: ['core'],
  expert: ['core', 'solver', 'games'],
  hint: ['core', 'solver', 'expert'],
  coach: ['core', 'wording', 'record', 'hint', 'solver', 'games', 'expert'],
  library: ENGINE,
  web: ENGINE,
  cli: [...ENGINE, 'library'],
};

/** Folders whose types alone it may import as well: the facts that it words, or the weights that it tunes. */
const TYPES_FROM = { wording: ['hint', 'solver', 'coach'], games: ['hint', 'solver'] };

/** The folders of src/web, lowest first. Each may import only from lower rows, so no two depend on each other. */
const WEB_ROWS = [
  ['style', 'art'],
  ['ui'],
  ['storage'],
  ['session'],
  ['layout'],
  ['table', 'miniature'],
  ['feature', 'workers'],
  ['statistics'],
  ['sharing'],
  ['calendar', 'coach'],
  ['puzzles', 'set-up', 'house', 'offline'],
  ['menu'],
  ['app'],
  ['pages'],
];

const WEB_RULES = [
  ...WEB_ROWS.flatMap((row, level) =>
    row.map((folder) => ({
      name: `web-${folder}-imports-only-from-lower-folders`,
      severity: 'error',
      from: { path: `^src/web/${folder}/`, pathNot: TESTS },
      to: { path: '^src/web/', pathNot: `^src/web/(${[folder, ...WEB_ROWS.slice(0, level).flat()].join('|')})/` },
    })),
  ),
  {
    name: 'every-web-folder-has-a-row',
    severity: 'error',
    from: { path: '^src/web/[^/]+/', pathNot: `^src/web/(${WEB_ROWS.flat().join('|')})/` },
    to: {},
  },
];

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `${layer}-keeps-to-its-layer`,
      severity: 'error',
      from: { path: `^src/${layer}/`, pathNot: TESTS },
      to: {
        path: '^(src|scripts|bench|e2e)/',
        pathNot: `^src/(${[layer, ...below, ...(TYPES_FROM[layer] ?? [])].join('|')})/`,
      },
    })),
    ...Object.entries(TYPES_FROM).map(([layer, above]) => ({
      name: `${layer}-takes-only-types-from-above`,
      severity: 'error',
      from: { path: `^src/${layer}/`, pathNot: TESTS },
      to: { path: `^src/(${above.join('|')})/`, dependencyTypesNot: ['type-only'] },
    })),
    {
      name: 'the-front-shows-only-the-library',
      severity: 'error',
      from: { path: '^src/index\\.ts$' },
      to: { path: '^src/', pathNot: LIBRARY },
    },
    {
      name: 'the-library-needs-neither-node-nor-a-page',
      severity: 'error',
      from: { path: LIBRARY, pathNot: TESTS },
      to: { pathNot: '^src/|^node_modules/(pure-rand|@exodus/bytes|valibot|fastest-levenshtein|jsonc-parser)/' },
    },
    {
      name: 'web-and-cli-never-meet-even-in-tests',
      severity: 'error',
      from: { path: '^src/(web|cli)/' },
      to: { path: '^src/(web|cli)/', pathNot: '^src/$1/' },
    },
    {
      name: 'the-installed-command-has-no-development-tools',
      severity: 'error',
      from: { path: '^src/cli/', pathNot: TESTS },
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    },
    ...WEB_RULES,
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:' } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
