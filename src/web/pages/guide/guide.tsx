import type { JSX } from 'preact';
import { variantsOf } from '../../../core/rules/variant.ts';
import type { Game } from '../../../core/rules/game.ts';
import type { Guide as Prose, Passage } from '../../../games/common/guide.ts';
import { games } from '../../../games/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { Controls } from './controls.tsx';
import './guide.css';
import { guideOf } from './guides.ts';
import { Illustration } from './illustration.tsx';
import { Odds } from './odds.tsx';

/** Every wording is prerendered, with all but the default's hidden; `showRulesFor` switches between them. */
function Worded({ game, passage }: { game: Game; passage: Passage }): JSX.Element {
  if (typeof passage === 'string') return <>{passage}</>;
  const { option, wordings } = passage;
  const values = game.options.find(({ name }) => name === option)?.values ?? [];
  return (
    <>
      {values.map(({ value }, index) => (
        <span key={value} data-when={`${option}=${value}`} hidden={index > 0}>
          {wordings[value]}
        </span>
      ))}
    </>
  );
}

function Rules({ game, rules }: { game: Game; rules: Prose['rules'] }): JSX.Element {
  return (
    <div class="guide-columns">
      {rules.map(({ heading, points }) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <ul>
            {points.map((point, index) => (
              <li key={index}>
                <Worded game={game} passage={point} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function Related({ related }: { related: Prose['related'] }): JSX.Element {
  return (
    <ul class="guide-related">
      {related.map(({ game: id, difference }) => {
        const other = games.find((game) => game.id === id);
        return (
          other && (
            <li key={id}>
              <a href={`../${id}/`}>{other.title}</a> {difference}
            </li>
          )
        );
      })}
    </ul>
  );
}

/** All that stands below a game's board. It is prerendered, and never runs in the browser. */
export function Guide({ game }: { game: Game }): JSX.Element {
  const { introduction, difficulty, rules, examples, tips, questions, related } = guideOf(game);
  const [variant] = variantsOf(game);
  return (
    <article id="guide">
      <p class="guide-back">
        <a class="button quiet" href="#table">
          <Icon name="up" />
          Back to the table
        </a>
      </p>
      <h1>{game.title} Solitaire</h1>
      <p class="guide-introduction">{introduction}</p>
      <p>
        <b>Difficulty:</b> <Worded game={game} passage={difficulty} />
      </p>
      <h2>Rules</h2>
      <Rules game={game} rules={rules} />
      <h2>Controls</h2>
      <Controls variant={variant} />
      <h2>Strategy</h2>
      <p>
        In these pictures the exposed card is at the foot of each pile, and a ring marks each card that has moved.
        {game.options.length > 0 && ' They follow the standard rules.'}
      </p>
      {examples.map((example) => (
        <Illustration key={example.title} variant={variant} example={example} />
      ))}
      <h2>Tips</h2>
      <ul class="guide-columns guide-tips">
        {tips.map(({ lead, text }) => (
          <li key={lead}>
            <b>{lead}</b> <Worded game={game} passage={text} />
          </li>
        ))}
      </ul>
      <Odds game={game} />
      <h2>Questions</h2>
      <div class="guide-columns">
        {questions.map(({ question, answer }) => (
          <div key={question}>
            <h3>{question}</h3>
            <p>
              <Worded game={game} passage={answer} />
            </p>
          </div>
        ))}
      </div>
      <h2>Related games</h2>
      <Related related={related} />
    </article>
  );
}
