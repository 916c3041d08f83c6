import { useEffect, useMemo, useState } from 'preact/hooks';

/** The values in the address's fragment, so that what is on screen can be linked to and Back works. */
export function useAddress(): URLSearchParams {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  return useMemo(() => new URLSearchParams(hash.slice(1)), [hash]);
}
