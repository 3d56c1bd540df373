// A game's page without a browser: its buttons and its view, over workers that answer only when they are told to.

import { isValidElement, type VNode } from 'preact';
import { vi } from 'vitest';
import { received, type PostedJob } from '../coach/work/posted.ts';
import type { Position } from '../core/model/position.ts';
import { failure, success } from '../core/result.ts';
import { games } from '../games/index.ts';
import { workerFaults } from '../wording/english/coach-table.ts';
import { voices } from '../wording/english/table.ts';
import { inWords } from '../wording/message.ts';
import { Commands } from '../web/app/commands.ts';
import { ReviewStrip, type StripProps } from '../web/coach/review-strip.tsx';
import type { Action } from '../web/table/activity.ts';
import { RemoteWorker } from '../web/workers/remote-worker.ts';
import { service } from '../web/workers/service.ts';
import { emptyBrowser, settled } from './tabs.ts';
// Loaded ahead, so that a press never waits for the disk.
import '../hint/expert-strategy.ts';
import '../hint/open/open-strategy.ts';
import '../web/app/hint.ts';
import '../web/coach/coach.ts';

/** The calls that no worker has answered yet. Each is answered, or else fails. */
export const waiting: ((fails: boolean) => void)[] = [];

/** The addresses that the page has been sent to. */
export const visited: string[] = [];

let refuses: (position: Position) => boolean = () => false;

/** No clock runs in these tests, so a search that is sliced by time goes on until it is done, unless it is refused. */
export function refuseJobs(about: typeof refuses): void {
  refuses = about;
}

/** Puts the call to a service that only notes the position of a job. */
function isRefused(work: (service: never) => unknown): boolean {
  let refused = false;
  const note = (job?: Partial<PostedJob>): boolean =>
    (refused = !!job?.position && refuses(received(job.position, games)));
  void work(Object.fromEntries(Object.keys(service).map((name) => [name, note])) as never);
  return refused;
}

export async function emptyPage(): Promise<void> {
  await emptyBrowser();
  waiting.length = visited.length = 0;
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.stubGlobal('cancelAnimationFrame', () => undefined);
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
  vi.stubGlobal('location', { href: 'http://site/game/', assign: (address: string) => void visited.push(address) });
  vi.spyOn(RemoteWorker.prototype, 'call').mockImplementation(async (work) => {
    const fails = await new Promise<boolean>((resolve) => waiting.push(resolve));
    return fails || isRefused(work) ? failure(workerFaults.died) : success(await work(service as never));
  });
}

/** Lets the workers answer until nothing more is asked of them. */
export async function answerAll(fails = false): Promise<void> {
  // A worker fetches the expert's weights when it first needs them.
  const idle = (): Promise<unknown> => vi.dynamicImportSettled().then(settled);
  for (await idle(); waiting.length > 0; await idle()) waiting.shift()?.(fails);
}

export class Page extends Commands {
  /** Those under the board, from left to right. */
  get buttons(): Action[] {
    const { actions, standing, wayOut, close } = this.table.view.value;
    return [...actions, ...standing, wayOut, close].filter((action) => action !== undefined);
  }

  get labels(): string[] {
    return this.buttons.map(({ label }) => inWords(label));
  }

  /** All that can be read under the board. */
  get text(): string {
    const { headline, sentence, guide, voice, question, tip } = this.table.view.value;
    return [headline, sentence, guide?.label, voice && voices[voice], question, tip]
      .flatMap((part) => (part ? inWords(part) : []))
      .join(' ');
  }

  /** What Review's graph and the moments under it are drawn from, while they are on show. */
  get strip(): StripProps | undefined {
    const drawn = this.table.view.value.strip?.(this.table.act);
    return isValidElement(drawn) && drawn.type === ReviewStrip ? (drawn as VNode<StripProps>).props : undefined;
  }

  press(label: string): void {
    const button = this.buttons.find((each) => inWords(each.label) === label);
    if (!button) throw new Error(`${label} is not among: ${this.labels.join(', ')}`);
    this.table.act(button.run);
  }
}
