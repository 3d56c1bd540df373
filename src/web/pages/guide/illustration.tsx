import type { JSX } from 'preact';
import type { Card } from '../../../core/model/card.ts';
import type { Position } from '../../../core/model/position.ts';
import { pileNamed, type Variant } from '../../../core/rules/variant.ts';
import { cardName } from '../../../wording/names.ts';
import type { Example } from '../../../games/common/guide.ts';
import { DrawnCard, Picture } from './picture.tsx';
import { neverExposed, playScene } from './scenes.ts';

function Row({ heading, cards }: { heading: string; cards: readonly Card[] }): JSX.Element {
  return (
    <tr>
      <th scope="row">{heading}</th>
      <td>
        <div role="img" aria-label={cards.map(cardName).join(' and ')}>
          {cards.map((card) => (
            <DrawnCard key={card} card={card} />
          ))}
        </div>
      </td>
    </tr>
  );
}

interface Exposures {
  readonly example: Example;
  readonly positions: readonly Position[];
  readonly pile: number;
}

function ExposureTable({ example, positions, pile }: Exposures): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">When</th>
          <th scope="col">Exposed card</th>
        </tr>
      </thead>
      <tbody>
        {example.scenes.map(({ heading }, index) => (
          <Row key={heading} heading={heading} cards={positions[index].piles[pile].slice(-1)} />
        ))}
        <Row heading="Never" cards={neverExposed(positions, pile)} />
      </tbody>
    </table>
  );
}

export function Illustration({ variant, example }: { variant: Variant; example: Example }): JSX.Element {
  const { title, lesson, start, scenes, tabulate } = example;
  const attempts = scenes.map((scene) => playScene(variant, example, scene));
  const piles = Object.keys(start).map((name) => pileNamed(variant, name));
  return (
    <div class="guide-example">
      <h3>{title}</h3>
      <p>{lesson}</p>
      <p class="guide-note">Illustration, not the current deal</p>
      <div class="guide-scenes">
        {(tabulate ? scenes.slice(0, 1) : scenes).map(({ heading, caption }, index) => (
          <figure key={heading}>
            <Picture attempt={attempts[index]} piles={piles} />
            <figcaption>
              <b>{heading}.</b> {caption}
            </figcaption>
          </figure>
        ))}
        {tabulate && (
          <ExposureTable
            example={example}
            positions={attempts.map(({ position }) => position)}
            pile={pileNamed(variant, tabulate)}
          />
        )}
      </div>
    </div>
  );
}
