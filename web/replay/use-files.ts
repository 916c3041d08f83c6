import { useState } from 'preact/hooks';
import type { SigningKey } from '../../src/core/verify/evidence';
import { readEvidenceFile } from './files';

/** A file that holds no signing keys: a receipt, or something that could not be read as one. */
export interface OpenedFile {
  name: string;
  receipt?: unknown;
  error?: unknown;
}

/** The files that were chosen last, and the signing keys that were. Each kind stays until it is replaced. */
export function useFiles() {
  const [files, setFiles] = useState<OpenedFile[]>([]);
  const [ownKeys, setOwnKeys] = useState<SigningKey[] | null>(null);
  const open = async (chosen: File[]) => {
    const contents = await Promise.all(
      chosen.map(async (file) => ({
        name: file.name,
        ...(await readEvidenceFile(file).catch((error: unknown) => ({ error }))),
      })),
    );
    const keys = contents.flatMap((content) => ('keys' in content ? content.keys : []));
    const others = contents.filter((content) => !('keys' in content));
    if (keys.length > 0) setOwnKeys(keys);
    if (others.length === 0) return;
    location.hash = '';
    setFiles(others);
  };
  return { files, ownKeys, open, forgetKeys: () => setOwnKeys(null) };
}
