import { batch, computed, signal } from '@preact/signals';

/** What the player is to be told. Word of a link and word of storage stand together, so neither hides the other. */
export class Notices {
  readonly link = signal<string | null>(null);
  readonly trouble = signal<string | null>(null);
  readonly text = computed(() => [this.link.value, this.trouble.value].filter(Boolean).join(' ') || null);

  dismiss(): void {
    batch(() => (this.link.value = this.trouble.value = null));
  }
}
