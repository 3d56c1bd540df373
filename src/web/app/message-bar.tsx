import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { finishingStep } from '../../core/play/assist.ts';
import type { Table } from '../table/table.ts';
import { lesson } from './introduction.ts';
import { Tool } from './tool.tsx';

/** For this many moves the game that was replaced stays one tap away. After that it is in the menu. */
const SECOND_THOUGHTS = 3;

/** The one thing most worth offering now, if there is any. */
function Offer({ table }: { table: Table }): JSX.Element | null {
  const { session } = table;
  const { attempt, position } = session.scene.value;
  const finish = useMemo(() => finishingStep(position), [position]);
  if (table.exhibit.value) return null;
  if (finish) {
    return (
      <Tool icon="finish" class="primary" onClick={() => session.play(finish)}>
        Finish
      </Tool>
    );
  }
  const recent = attempt.steps.length < SECOND_THOUGHTS || session.scene.value.happening.kind === 'dealt';
  if (session.canBringBack.value && recent) {
    return (
      <Tool icon="back" onClick={() => session.bringBack()}>
        Bring back last game
      </Tool>
    );
  }
  return (
    lesson.value && (
      <Tool icon="close" onClick={() => (lesson.value = null)}>
        Skip tips
      </Tool>
    )
  );
}

export function MessageBar({ table }: { table: Table }): JSX.Element {
  const remark = table.remark.value;
  // The guided start waits while the player is in the middle of something.
  const tip = remark.narrated ? lesson.value?.text : undefined;
  const opening = table.session.scene.value.attempt.moves.length === 0;
  return (
    <div class="message-bar">
      <p class="message" role="status" data-message="" tabIndex={0}>
        {/* A new node, so that a message is announced even when it repeats the last. */}
        <span key={remark}>{tip && opening ? 'Welcome.' : remark.text}</span> {tip && <b>{tip}</b>}
      </p>
      <Offer table={table} />
    </div>
  );
}
