// Loaded before the bundler, this adds a CLI with variables that no other has.
import { CLIS } from '../../../packages/cli/src/clis.ts';

CLIS.unshift({
  ...CLIS[0],
  name: 'acme',
  title: 'Acme',
  program: 'acme',
  traitsOf: () => ({}),
  toolVariables: ['ACME_SESSION', 'ACME_AGENT=1'],
  pluginRootVariable: 'ACME_EXTENSION',
});
