// The games of a round are played on every core. Each depends only on its deal and the round's weights, so the result
// is the same with any number of them.

import { Tinypool } from 'tinypool';
import { variantName, variantsOf } from '../../src/core/rules/variant.ts';
import { Network } from '../../src/expert/value/network.ts';
import { games } from '../../src/games/index.ts';
import { playTrial, type Trial } from './trial.ts';
import { selfPlay, type Episode } from './self-play.ts';

interface Results {
  readonly practice: Episode[];
  readonly trial: Trial;
}

export interface Batch<Kind extends keyof Results = keyof Results> {
  readonly kind: Kind;
  readonly variant: string;
  readonly weights: Float32Array;
  readonly deals: readonly number[];
}

export default function playBatch({ kind, variant: name, weights, deals }: Batch): Results[keyof Results][] {
  const [variant] = games.flatMap(variantsOf).filter((other) => variantName(other) === name);
  const judgement = { network: new Network(weights), borrowed: false };
  return deals.map((number) => (kind === 'trial' ? playTrial : selfPlay)(variant, judgement, number));
}

export class Players {
  private readonly jobs: number;
  private readonly pool: Tinypool | null;

  constructor(jobs: number) {
    const { execArgv } = process;
    this.jobs = jobs;
    this.pool =
      jobs > 1
        ? new Tinypool({
            filename: import.meta.url,
            runtime: 'child_process',
            serialization: 'advanced',
            execArgv,
            minThreads: jobs,
            maxThreads: jobs,
          })
        : null;
  }

  async play<Kind extends keyof Results>(batch: Batch<Kind>): Promise<Results[Kind][]> {
    const { pool, jobs } = this;
    if (!pool) return playBatch(batch) as Results[Kind][];
    const share = Math.ceil(batch.deals.length / jobs);
    const parts = Array.from({ length: jobs }, (_, job) => batch.deals.slice(job * share, (job + 1) * share));
    return (await Promise.all(parts.map((deals) => pool.run({ ...batch, deals }) as Promise<Results[Kind][]>))).flat();
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
