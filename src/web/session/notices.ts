import { batch, computed, signal } from '@preact/signals';
import { NOT_LOADED, TROUBLE_TEXT, type Trouble } from '../storage/format.ts';

type Fault = Trouble | 'not-loaded';

const MENDED_BY_RELOAD: readonly (Fault | null)[] = ['disconnected', 'newer', 'not-loaded'];

/** What the player is to be told. Word of a link and word of storage stand together, so neither hides the other. */
export class Notices {
  readonly link = signal<string | null>(null);
  private readonly fault = signal<Fault | null>(null);
  readonly text = computed(() => {
    const fault = this.fault.value;
    const faultText = fault === 'not-loaded' ? NOT_LOADED : fault && TROUBLE_TEXT[fault];
    return [this.link.value, faultText].filter(Boolean).join(' ') || null;
  });
  readonly offersReload = computed(() => MENDED_BY_RELOAD.includes(this.fault.value));

  /** Null withdraws the last fault. */
  tell(fault: Fault | null): void {
    this.fault.value = fault;
  }

  dismiss(): void {
    batch(() => (this.link.value = this.fault.value = null));
  }
}
