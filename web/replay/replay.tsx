import type { ComponentChildren } from 'preact';
import { Checks } from './checks';
import type { Evidence } from './evidence';
import { Facts } from './facts';
import { Stepper } from './stepper';
import { Verdict, type FileSource } from './verdict';

interface Props {
  evidence: Evidence;
  ownKeys: boolean;
  file?: FileSource;
  /** The player who was searched for. */
  playerId?: string | null;
  /** Controls that go beside the verdict. */
  children?: ComponentChildren;
}

/** One round: its verdict, its facts, its steps and its checks. */
export function Replay({ evidence, ownKeys, file, playerId = null, children }: Props) {
  const { played, report } = evidence;
  return (
    <>
      <Verdict evidence={evidence} file={file}>
        {children}
      </Verdict>
      {played && <Facts played={played} playerId={playerId} />}
      {played && <Stepper {...played} />}
      <Checks report={report} ownKeys={ownKeys} />
    </>
  );
}
