import { RELEASES } from './support/releases';
import { itStillWorks } from './support/still-works';
import { unpackFolder } from './support/stored';

describe.each(RELEASES)('what $name stored in an embedded folder', (release) => {
  itStillWorks(release.read('embedded-answers.json.br'), (time) => unpackFolder(release, time));
});
