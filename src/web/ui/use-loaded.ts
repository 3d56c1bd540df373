import { useLayoutEffect, useState } from 'preact/hooks';

/** What `load` gives, once it has given it. Null until then, and while there is nothing to load. */
export function useLoaded<Loaded>(load: (() => Promise<Loaded>) | null, onFailure: () => void): Loaded | null {
  const [result, setResult] = useState<{ load: unknown; loaded: Loaded } | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    load?.().then((loaded) => wanted && setResult({ load, loaded }), onFailure);
    return () => void (wanted = false);
  }, [load]);
  return result && result.load === load ? result.loaded : null;
}
