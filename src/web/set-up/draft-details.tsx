import type { JSX } from 'preact';
import { rankOf, suitOf } from '../../core/model/card.ts';
import { unnamedCards } from '../../core/model/unknown.ts';
import { unwrap } from '../../core/result.ts';
import { NO_PILE, variantOf } from '../../core/rules/variant.ts';
import { cardName, counted } from '../../wording/names.ts';
import { rankSign, suitSign } from './card-label.tsx';
import { cardsToLay, emptyDraft, underRules, withRestAtHome, withRestInStock } from './draft.ts';
import type { Editor } from './editor.ts';

/** The rule options, and how many rotations remain. */
export function DraftRules({ editor }: { editor: Editor }): JSX.Element {
  const draft = editor.draft.value;
  const { game, options, rules } = draft.variant;

  function chooseRule(name: string, value: string): void {
    editor.change(underRules(draft, unwrap(variantOf(game, { ...options, [name]: value }))), 'The rules are changed.');
  }

  function chooseRotations(rotations: number): void {
    editor.change({ ...draft, rotations }, `${counted(rotations, 'rotation')} left.`, editor.caret.peek());
  }

  return (
    <div class="set-up-row">
      {rules.rotations > 0 && (
        <select
          aria-label="Rotations left"
          value={draft.rotations}
          onChange={(event) => chooseRotations(Number(event.currentTarget.value))}
        >
          {Array.from({ length: rules.rotations + 1 }, (_, count) => (
            <option key={count} value={count}>
              {counted(count, 'rotation')} left
            </option>
          ))}
        </select>
      )}
      {game.options.map(({ name, label, values }) => (
        <select
          key={name}
          aria-label={label}
          value={options[name]}
          onChange={(event) => chooseRule(name, event.currentTarget.value)}
        >
          {values.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      ))}
      <button
        type="button"
        class="button"
        onClick={() => editor.change(emptyDraft(draft.variant), 'The table is cleared. Undo brings it back.')}
      >
        Clear the table
      </button>
    </div>
  );
}

/** The cards that are not laid, and the quick ways to lay them all. */
export function MissingCards({ editor }: { editor: Editor }): JSX.Element | null {
  const draft = editor.draft.value;
  const { variant } = draft;
  const lacking = cardsToLay(draft);
  if (lacking <= 0) return null;
  const missing = unnamedCards(draft).sort((one, other) => rankOf(one) - rankOf(other));
  const unknown = missing.length - lacking;
  const atHome = withRestAtHome(draft);
  const caret = editor.caret.value;
  return (
    <section class="missing-cards">
      <h3>Still missing{unknown > 0 && ` (${unknown} of these are the unknown cards)`}</h3>
      {variant.rules.pack.suits.map((suit) => {
        const cards = missing.filter((card) => suitOf(card) === suit);
        return (
          cards.length > 0 && (
            <p key={suit} role="img" aria-label={cards.map(cardName).join(', ')}>
              {suitSign(suit)} {cards.map(rankSign).join(' ')}
            </p>
          )
        );
      })}
      <div class="set-up-row">
        {variant.stock !== NO_PILE && (
          <button
            type="button"
            class="button"
            onClick={() =>
              editor.change(withRestInStock(draft), `${counted(lacking, 'unknown card')} laid in the stock.`, caret)
            }
          >
            The rest are in the stock
          </button>
        )}
        {atHome && (
          <button
            type="button"
            class="button"
            onClick={() => editor.change(atHome, `${counted(lacking, 'card')} laid on the foundations.`, caret)}
          >
            The rest are on the foundations
          </button>
        )}
      </div>
    </section>
  );
}
