import fc from 'fast-check';
import { CommitMarks } from './commit-marks';

/** What `marks_lost` says of a database that holds these commits. */
function showsLoss(marks: CommitMarks, commits) {
  const counts = Object.fromEntries(commits.map(({ slot, count }) => [slot, count]));
  return Object.entries(marks.expected(0)).some(([slot, count]) => count > (counts[slot] ?? 0));
}

it('shows a rewind exactly when it takes a commit that was confirmed, however writes overlap', () => {
  const step = fc.tuple(
    fc.constantFrom('begin', 'begin', 'commit', 'commit', 'end', 'end', 'cut'),
    fc.nat(3),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const marks = new CommitMarks();
      const [running, commits] = [[], []];
      for (const [what, which] of steps) {
        const write = running[which % running.length];
        if (what === 'begin') running.push(marks.begin(0));
        else if (!write) continue;
        else if (what === 'commit' && !write.commit) commits.push((write.commit = JSON.parse(write.writer)));
        else if (what !== 'commit') {
          running.splice(running.indexOf(write), 1);
          write.end(what === 'cut' ? 'unknown' : write.commit ? 'committed' : 'failed');
          if (what === 'end' && write.commit) write.commit.confirmed = true;
        }
      }
      for (let kept = 0; kept <= commits.length; kept++) {
        const lostOne = commits.slice(kept).some(({ confirmed }) => confirmed);
        expect(showsLoss(marks, commits.slice(0, kept))).toBe(lostOne);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('still shows a loss within the write that halts play', () => {
  const marks = new CommitMarks();
  marks.begin(0).end('committed');
  expect(showsLoss(marks, [JSON.parse(marks.begin(0, { unchecked: true }).writer)])).toBe(true);
});
