import { useEffect, useRef, useState } from 'preact/hooks';
import { typedSite } from '../../core/typed-url';
import { useAction } from '../../ui/hooks';
import { fetchAgain, fetchSource, isFetched, type Source } from '../source';
import { type Opening, useOpening } from '../use-opening';

export interface SideInputs {
  /** The site that the address names to compare with. */
  otherSite: string | undefined;
  refreshes: number;
  onRenewSite(): Promise<unknown>;
  onOtherSite(origin?: string, typed?: string): void;
}

interface Sides extends Omit<Opening, 'open'> {
  /** What has been opened to compare the source with. */
  added: Source[];
  add(other: Source): void;
}

/** Keeps the other sides of a comparison in step with the address, and as fresh as the source. */
export function useSides(inputs: SideInputs, onChoose: (other: Source | null) => void): Sides {
  const { otherSite, refreshes, onRenewSite, onOtherSite } = inputs;
  const [added, setAdded] = useState<Source[]>([]);
  const { open, busy, error } = useOpening({ followsAddress: true });
  const renewal = useAction();
  const followed = useRef<string | undefined>(undefined);

  function hold(others: readonly Source[]): void {
    const isKept = (one: Source): boolean => others.every(({ name }) => name !== one.name);
    setAdded((earlier) => [...earlier.filter(isKept), ...others]);
  }

  function show(other: Source | null): void {
    if (other) hold([other]);
    else setAdded((earlier) => earlier.filter((one) => !isFetched(one)));
    onChoose(other);
  }

  /** Both sides must be of one moment, or a deploy between the two fetches would go unseen. */
  function compareWith(load: () => Promise<Source>): void {
    void open(
      () => Promise.all([load(), onRenewSite()]),
      ([other]) => show(other),
    );
  }

  function add(other: Source): void {
    followed.current = isFetched(other) ? other.origin : undefined;
    onOtherSite(followed.current, isFetched(other) ? other.typed : undefined);
    compareWith(async () => other);
  }

  // Back and Forward change the address under us.
  useEffect(() => {
    if (otherSite === followed.current) return;
    followed.current = otherSite;
    const origin = otherSite && typedSite(otherSite)?.origin;
    if (origin) compareWith(() => fetchSource(origin, 'fresh'));
    else void open(async () => null, show);
  }, [otherSite]);

  const refreshed = useRef(refreshes);
  useEffect(() => {
    if (refreshed.current === refreshes) return;
    refreshed.current = refreshes;
    void renewal.run(() => Promise.all(added.filter(isFetched).map(fetchAgain)).then(hold));
  }, [refreshes]);

  return { added, add, busy: busy || renewal.busy, error: error ?? renewal.error };
}
