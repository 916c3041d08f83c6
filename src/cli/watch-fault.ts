import type { Failure } from '../core/verify/export';
import { counted } from '../core/verify/findings';
import { FaultFolder, type Accusation, type FoundFault } from '../watch/fault';
import { describeKeys } from './verify-report';

/** The verifier's own report speaks of a file and its lines. Whoever runs a watch has given it none. */
export function describeFault(
  { fault, remembered, notSaved }: Accusation & { remembered: boolean },
  folder: string,
): string[] {
  const { report, passed, foundAt } = fault;
  const failure = report.failure!;
  const saved = new FaultFolder(folder);
  return [
    `NOT VERIFIED: ${subjectOf(failure)} fails the ${failure.check} check`,
    ...(report.keys.warning ? [`WARNING: ${report.keys.warning}`] : []),
    `  ${detailOf(failure, fault)}`,
    ...(passed > 0
      ? [`  Before that, ${counted(passed, 'record')} had passed. They are kept in ${folder}.`]
      : []),
    ...describeKeys(report.keys),
    ...(remembered ? [`This was found at ${foundAt}. Nothing has been checked since.`] : []),
    ...(notSaved
      ? [`The evidence could not be saved in ${saved.path}: ${notSaved.message}`]
      : [
          'Anybody can check the saved evidence:',
          `  ${verifyCommand(saved, fault)}`,
          `To ask the server again from the last good record, move ${saved.path} elsewhere.`,
        ]),
    ...(failure.check === 'checkpoint'
      ? [
          'If the operator has restored a backup, keep this folder, which has the lost records, and give a new --state.',
        ]
      : []),
  ];
}

function subjectOf({ index, type, subjectId }: Failure): string {
  return index === null
    ? "the server's log"
    : `record ${index} (${[type, subjectId].filter(Boolean).join(' ')})`;
}

function detailOf({ check, detail }: Failure, { passed, shown }: FoundFault): string {
  if (check === 'checkpoint' && shown < passed)
    return `It has become shorter: the server signed for ${counted(passed, 'record')}, and now for ${counted(shown, 'record')}.`;
  return detail;
}

function verifyCommand(saved: FaultFolder, { hasCheckpoint }: FoundFault): string {
  const file = (name: Parameters<FaultFolder['file']>[0]) => shellWord(saved.file(name));
  const checkpoint = hasCheckpoint ? ` --checkpoint ${file('checkpoint')}` : '';
  return `pitboss verify ${file('export')} --keys ${file('keys')}${checkpoint}`;
}

function shellWord(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
