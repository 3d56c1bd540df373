import { FACES, faceOf, isRed, rankOf, type Face } from '../../core/model/card.ts';
import type { Variant } from '../../core/rules/variant.ts';

/** A wheel game's rules as small tables. It assumes `hasWheelRules`. */
export class WheelFaces {
  /** By face, the one that it may be built on and the one that may be built on it, or 0. */
  readonly bases = new Uint8Array(FACES);
  readonly followers = new Uint8Array(FACES);
  /** By face, the one that follows it home in its suit and the one that goes before it, or 0. */
  readonly successors = new Uint8Array(FACES);
  readonly predecessors = new Uint8Array(FACES);
  /** By face that goes home in alternating colours, the faces of its rank and colour, and those of the other colour. */
  readonly colours: ({ readonly own: Face[]; readonly other: Face[] } | null)[] = Array<null>(FACES).fill(null);

  constructor(variant: Variant) {
    const pack = [...new Set(variant.cards.map(faceOf))];
    for (const face of pack) {
      for (const follower of variant.build.followers[face]) {
        this.bases[follower] = face;
        this.followers[face] = follower;
      }
    }
    for (const { base, size, build } of variant.rules.foundations) {
      const starters = pack.filter((face) => rankOf(face) === base);
      for (const face of starters) {
        const own = starters.filter((other) => isRed(other) === isRed(face));
        const [step] = build.steps;
        if (build.suit === 'alternate') this.colours[face] = { own, other: starters.filter((at) => !own.includes(at)) };
        else for (let at = face; at < face + (size - 1) * step; at += step) this.successors[at] = at + step;
      }
    }
    for (const face of pack) if (this.successors[face] !== 0) this.predecessors[this.successors[face]] = face;
  }
}
